"""install.py, against a package index on this machine."""

import os
import socket
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

import install

pytestmark = pytest.mark.slow


@pytest.fixture
def index(tmp_path, monkeypatch):
    """It serves an empty torch, under the name that the real CPU build has."""
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (folder := tmp_path / "index" / "torch").mkdir(parents=True)
    about = "Metadata-Version: 2.1\nName: torch\nVersion: 2.13.0+cpu\nRequires-Dist: not-here\n"
    files = {"METADATA": about, "WHEEL": "Wheel-Version: 1.0\nTag: py3-none-any\n", "RECORD": ""}
    with zipfile.ZipFile(folder / "torch-2.13.0+cpu-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(f"torch-2.13.0+cpu.dist-info/{name}", text)
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_torch_comes_from_the_cpu_index_and_another_pythons_environment_goes(tmp_path, index):
    (folder := tmp_path / "env").mkdir()
    (folder / "made-by").write_text("python3.15")
    (folder / "left-over").touch()
    python = install.make_environment(folder)
    assert not (folder / "left-over").exists()
    assert install.install_cpu_torch(python, index)
    assert install.make_environment(folder) == python
    ask = "from importlib.metadata import version; print(version('torch'))"
    assert subprocess.check_output([python, "-I", "-c", ask], text=True) == "2.13.0+cpu\n"


@pytest.mark.parametrize("listens", [False, True])
def test_an_index_that_refuses_or_never_answers_is_passed_over_without_pip(monkeypatch, listens):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(install, "_PATIENCE", 0.2)
    monkeypatch.setattr(install, "pip_install", lambda *_: pytest.fail("pip would retry"))
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listens:
            port.listen()
        url = f"http://127.0.0.1:{port.getsockname()[1]}"
        assert not install.install_cpu_torch(sys.executable, url)
