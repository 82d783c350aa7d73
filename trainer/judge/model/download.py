"""Finding the sentence encoder on disk, and its one download."""

import json
import os
from pathlib import Path
from typing import Any

from trainer.folders import bundled

_WEIGHTS = "model.safetensors"
_FILES = (
    "1_Pooling/config.json",
    "config.json",
    "config_sentence_transformers.json",
    "modules.json",
    "sentence_bert_config.json",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "vocab.txt",
    _WEIGHTS,
)


class DownloadError(Exception):
    """The encoder could not be fetched."""


def pinned() -> tuple[str, str]:
    """The encoder's name and revision."""
    pin = json.loads((bundled("models") / "encoder.json").read_bytes())
    return pin["name"], pin["revision"]


def _hub_cache() -> Path:
    # The hub library's own rule; importing it just to ask would delay every first frame.
    env = os.environ.get
    home = env("HF_HOME") or Path(env("XDG_CACHE_HOME") or "~/.cache", "huggingface")
    cache = env("HF_HUB_CACHE") or env("HUGGINGFACE_HUB_CACHE") or Path(home, "hub")
    return Path(os.path.expandvars(cache)).expanduser()


def own_folder() -> Path | None:
    """The model folder that the player named, if they did."""
    named = os.environ.get("ANOMIA_MODEL")
    return Path(named).expanduser() if named else None


def encoder_folder() -> Path | None:
    """Where the encoder is, or None if it is not on this machine."""
    if own := own_folder():
        return own if own.is_dir() else None
    name, revision = pinned()
    folder = _hub_cache() / f"models--{name.replace('/', '--')}" / "snapshots" / revision
    return folder if all((folder / file).exists() for file in _FILES) else None


def download(*, afresh: bool = False) -> Path:
    """Fetch the pinned encoder into the Hugging Face cache, with a progress bar."""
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

    name, revision = pinned()
    try:
        # With no network this fails at once, where a download would retry for half a minute.
        get_hf_file_metadata(hf_hub_url(name, _WEIGHTS, revision=revision), timeout=10)
        # One by one: a snapshot's worker threads would keep Ctrl-C waiting.
        for file in _FILES:
            hf_hub_download(name, file, revision=revision, force_download=afresh, tqdm_class=Bar)
    except Exception as error:  # the hub raises its own errors, its HTTP client's and the disk's
        cause = error.strerror if isinstance(error, OSError) and error.errno else None
        raise DownloadError(cause or "the Hugging Face Hub cannot be reached") from error
    if folder := encoder_folder():
        return folder
    raise DownloadError("the download is incomplete")
