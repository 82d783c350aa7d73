"""A model at a pinned revision on the Hugging Face Hub: where it is, and its one download."""

import hashlib
import json
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from trainer import folders
from trainer.errors import InputError
from trainer.stderr import warn

_WAITS = (1, 2, 4, 8)  # seconds, before each new try at a busy hub
_BUSY = (408, 429, 500, 502, 503, 504)


@dataclass(frozen=True)
class HubModel:
    """One of the program's models. Its errors are InputErrors that name the cause."""

    title: str
    pin_file: str  # in models/: the name, the revision, the size and each file's SHA-256
    variable: str  # in the environment, to name a local copy
    command: str  # that downloads it

    @cached_property
    def pin(self) -> Any:
        return json.loads((folders.bundled("models") / self.pin_file).read_bytes())

    def own_folder(self) -> Path | None:
        """The folder that the player named, if they did."""
        named = os.environ.get(self.variable)
        return folders.expanded(named) if named else None

    def folder(self) -> Path | None:
        """Where the model is, or None if it is not on this machine."""
        if own := self.own_folder():
            return own if own.is_dir() else None
        name = self.pin["name"].replace("/", "--")
        folder = _hub_cache() / f"models--{name}" / "snapshots" / str(self.pin["revision"])
        return folder if all((folder / file).exists() for file in self.pin["files"]) else None

    def obtain(self) -> Path:
        """The model's folder, downloaded now if this is its first use."""
        if folder := self.folder():
            return folder
        if own := self.own_folder():
            raise InputError(f"{self.variable} is not a folder: {own}.")
        warn(f"Downloading {self.title}, once ({self.pin['megabytes']} MB). Ctrl-C quits.")
        return self.download()

    def download(self, *, afresh: bool = False) -> Path:
        """Fetch it into the Hugging Face cache, with a progress bar."""
        for wait in (*_WAITS, None):
            try:
                self._fetch(afresh)
                break
            except Exception as error:  # the hub's own errors, its HTTP client's and the disk's
                if wait is None or _status(error) not in _BUSY:
                    raise InputError(f"Cannot download {self.title}: {_cause(error)}.") from error
                time.sleep(wait)
        if folder := self.folder():
            return folder
        raise InputError(f"Cannot download {self.title}: the hub sent another revision.")

    def way_out(self) -> str:
        """What to do about a model that does not load. Empty if its files are not the cause."""
        if self.own_folder():
            return f"Check the folder that {self.variable} names, or unset it."
        folder = self.folder()
        if folder and all(_sha256(folder / name) == sha for name, sha in self.pin["files"].items()):
            return ""
        return f"Its files are damaged: `anomia-train {self.command} --afresh` fetches them again."

    def _fetch(self, afresh: bool) -> None:
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("HF_HUB_VERBOSITY", "error")
        os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # plain HTTP: one bar, and Ctrl-C stops it
        from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
        from tqdm import tqdm

        class Bar(tqdm):  # type: ignore[type-arg]
            def __init__(self, **options: Any) -> None:
                shown = (options.get("total") or 0) > 10**7  # the other files take no time
                options.update(desc="Model", disable=None if shown else True)
                super().__init__(**options)

        name, revision, files = self.pin["name"], self.pin["revision"], list(self.pin["files"])
        # With no network this fails at once, where a download would retry for half a minute.
        get_hf_file_metadata(hf_hub_url(name, files[0], revision=revision), token=False, timeout=10)
        for file in files:  # one by one: a snapshot's worker threads would keep Ctrl-C waiting
            hf_hub_download(
                name, file, revision=revision, token=False, force_download=afresh, tqdm_class=Bar
            )


def _hub_cache() -> Path:
    # The hub library's own rule; importing it just to ask would delay every first frame.
    env = os.environ.get
    home = env("HF_HOME") or Path(env("XDG_CACHE_HOME") or "~/.cache", "huggingface")
    cache = env("HF_HUB_CACHE") or env("HUGGINGFACE_HUB_CACHE") or Path(home, "hub")
    return Path(os.path.expandvars(cache)).expanduser()


def _sha256(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _status(error: Exception) -> int | None:
    responses = (getattr(each, "response", None) for each in _chain(error))
    return next((each.status_code for each in responses if each is not None), None)


def _cause(error: Exception) -> str:
    status = _status(error)
    if status in _BUSY:
        return f"the Hugging Face Hub is busy (HTTP {status}). Try again in a few minutes"
    if status == 404:
        return "the hub does not have it (HTTP 404). If HF_ENDPOINT names a mirror, unset it"
    if status:
        return f"the hub, or a firewall on the way, refused (HTTP {status}). Try another network"
    kinds = {kind.__name__ for each in _chain(error) for kind in type(each).__mro__}
    text = " ".join(str(error).split())[:150].rstrip(".")
    if "OfflineModeIsEnabled" in kinds:
        return "HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE forbids it. Unset that for one run"
    if "socks" in text.lower():
        return "your SOCKS proxy needs a socks5:// address and `pip install socksio`"
    if "ProxyError" in kinds:
        return f"your proxy refused ({text}). Check HTTPS_PROXY"
    if "CERTIFICATE" in text:
        return "the hub's certificate is not trusted here. SSL_CERT_FILE can name your network's"
    if "TransportError" in kinds:
        return f"the Hugging Face Hub cannot be reached ({text}). Try again online"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror} in {_hub_cache()}. HF_HUB_CACHE can name another folder"
    return text
