"""Installs the trainer into .venv, with PyTorch's CPU build where it can: python install.py"""

import os
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
CPU_INDEX = "https://download.pytorch.org/whl/cpu"  # PyTorch's own; TORCH_INDEX= leaves it out
_PATIENCE = 3  # seconds for that index to answer


def make_environment(folder: Path) -> Path:
    """The environment's Python. One that another Python made is replaced."""
    made_by, this = folder / "made-by", os.path.realpath(sys.executable)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (python.exists() and made_by.exists() and made_by.read_text() == this):
        venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        made_by.write_text(this)
    return python


def pip_install(python: Path, *args: str) -> bool:
    command = [str(python), "-m", "pip", "install", "-c", "constraints.txt", *args]
    return subprocess.run(command, cwd=HERE).returncode == 0


def install_cpu_torch(python: Path, index: str) -> bool:
    """The usual torch for Linux brings 2 GB of CUDA that the trainer never uses."""
    try:
        # pip would retry for a minute and more before it gave up.
        urllib.request.urlopen(f"{index.rstrip('/')}/torch/", timeout=_PATIENCE).close()
    except (OSError, ValueError):
        return False
    return pip_install(python, "--no-deps", "--index-url", index, "torch")


def main() -> None:
    another = "Name another: make PYTHON=python3.12"
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"This needs Python 3.11 or later. {another}")
    folder = HERE / ".venv"
    python = make_environment(folder)
    (folder / "installed").unlink(missing_ok=True)
    index = os.environ.get("TORCH_INDEX", CPU_INDEX)
    if sys.platform == "linux" and index and not install_cpu_torch(python, index):
        print("PyTorch's CPU build cannot be had, so the usual, larger one is installed.")
    if not pip_install(python, "-e", ".[dev]"):
        sys.exit(f"Installing failed. If a package has no build for this Python yet: {another}")
    subprocess.run([python, "-m", "compileall", "-q", "trainer"], cwd=HERE)
    (folder / "installed").touch()


if __name__ == "__main__":
    main()
