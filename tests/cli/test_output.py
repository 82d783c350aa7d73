import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["--version", "stats", "stats --json", "history export -"])
def test_output_to_a_full_disk_is_one_plain_line(command):
    with Path("/dev/full").open("w") as full:
        program = [sys.executable, "-m", "trainer", *command.split()]
        ran = subprocess.run(program, stdout=full, stderr=subprocess.PIPE, text=True)
    assert ran.returncode == 2
    assert ran.stderr == "Cannot write the output: No space left on device.\n"
