"""Downloading, against a mock hub on this machine."""

import hashlib
import os
import shutil
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from trainer.judge.model.download import ENCODER
from trainer.voice.download import WHISPER

# The real program, which does not wait between tries, on a disk that takes files up to a size.
PROGRAM = """
import resource, sys, trainer.hub, trainer.cli.app
trainer.hub._WAITS = (0, 0, 0, 0)
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv.pop(1)),) * 2)
trainer.cli.app.main()
"""


class MockHub(BaseHTTPRequestHandler):
    """Serves any file, after answering with each status that is queued for the method."""

    def do_HEAD(self):
        self.server.headers.append(self.headers)
        queued = self.server.faults[self.command]
        status = queued.pop(0) if queued else 200
        body = self.path.encode() * 100 if status == 200 else b""
        self.send_response(status)
        self.send_header("X-Repo-Commit", self.path.partition("/resolve/")[2][:40])
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), MockHub) as server:
        server.faults, server.headers = {"HEAD": [], "GET": []}, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def download(hub, tmp_path):
    def run(*args, room=10**9, **env):
        kept = {name: os.environ[name] for name in ("PYTHONPATH",) if name in os.environ}
        own = {"HOME": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}"}
        command = [sys.executable, "-B", "-c", PROGRAM, str(room), "download", *args]
        return subprocess.run(command, env=kept | own | env, capture_output=True, text=True)

    return run


def refusal(done):
    assert (done.returncode, done.stdout) == (2, "") and done.stderr.count("\n") == 1, done.stderr
    return done.stderr


@pytest.mark.slow
class TestDownload:
    def test_a_typing_player_gets_no_recognizer_and_voice_prints_it_second(self, download):
        (encoder,) = download().stdout.splitlines()
        assert not list(Path(encoder).parents[2].glob("*whisper*"))
        first, second = download("--voice").stdout.splitlines()
        assert first == encoder and second.endswith(WHISPER.pin["revision"])
        assert (Path(second) / "model.safetensors").is_file()

    def test_a_model_that_is_there_asks_the_hub_nothing_unless_afresh(self, download, hub):
        weights = Path(download().stdout.strip(), "model.safetensors")
        whole = weights.read_bytes()
        weights.write_bytes(b"damaged")
        hub.headers.clear()
        assert download().returncode == 0 and not hub.headers
        assert download("--afresh").returncode == 0 and weights.read_bytes() == whole

    def test_the_players_token_is_never_sent(self, download, hub):
        assert download(HF_TOKEN="hf_made_up").returncode == 0
        assert hub.headers and not any("hf_made_up" in str(each) for each in hub.headers)

    @pytest.mark.parametrize("method, statuses", [("HEAD", [429, 503]), ("GET", [503])])
    def test_a_busy_hub_is_asked_again(self, download, hub, method, statuses):
        hub.faults[method] = list(statuses)
        assert download().returncode == 0 and not hub.faults[method]

    @pytest.mark.parametrize("status, cause", [(403, "refused"), (404, "not have"), (503, "busy")])
    def test_the_hubs_refusal_is_named(self, download, hub, status, cause):
        hub.faults["HEAD"] = [status] * 9
        said = refusal(download())
        assert cause in said and str(status) in said and "online" not in said

    def test_a_disk_with_no_room_is_named(self, download, tmp_path):
        said = refusal(download(room=1000))
        assert "too large" in said and str(tmp_path) in said and "online" not in said

    def test_offline_mode_is_named(self, download, hub):
        assert "HF_HUB_OFFLINE" in refusal(download(HF_HUB_OFFLINE="1")) and not hub.headers

    @pytest.mark.parametrize("scheme", ["socks", "socks5"])
    def test_a_socks_proxy_is_named(self, download, hub, scheme):
        assert "SOCKS" in refusal(download(ALL_PROXY=f"{scheme}://127.0.0.1:{hub.server_port}"))

    def test_only_a_hub_out_of_reach_means_trying_again_online(self, download):
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            said = refusal(download(HF_ENDPOINT=f"http://127.0.0.1:{deaf.getsockname()[1]}"))
        assert "cannot be reached" in said and "online" in said


def test_a_fresh_download_is_advised_only_for_damaged_files_that_it_would_replace(
    encoder_folder, tmp_path, monkeypatch
):
    assert ENCODER.way_out() == ""
    copy = shutil.copytree(encoder_folder, tmp_path.joinpath(*encoder_folder.parts[-3:]))
    (copy / "config.json").write_text("{")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    assert "`anomia-train download --afresh`" in ENCODER.way_out()
    monkeypatch.setenv("ANOMIA_MODEL", str(copy))
    assert "ANOMIA_MODEL" in ENCODER.way_out() and "afresh" not in ENCODER.way_out()
