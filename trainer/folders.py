"""Where the trainer's own files and the player's are."""

import os
import re
from pathlib import Path

from trainer.errors import InputError

_PACKAGE = Path(__file__).resolve().parent


def bundled(name: str) -> Path:
    """`data` or `models`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def expanded(path: str) -> Path:
    """With ~ as the user's folder, if it names one."""
    try:
        return Path(path).expanduser()
    except (RuntimeError, ValueError):
        return Path(path)


def home() -> Path:
    """The folder for everything that the trainer stores. It may not exist yet."""
    if named := os.environ.get("ANOMIA_HOME"):
        return expanded(named)
    from platformdirs import user_data_path

    return user_data_path("anomia-train", appauthor=False)


def profile_folder(profile: str | None) -> Path:
    """One player's folder: the home itself, unless a profile is named."""
    if profile is None or profile.strip().casefold() == "default":
        return home()
    if not re.fullmatch(r"\w[\w -]{0,39}", profile):
        raise InputError(
            f'"{profile[:60]}" cannot name a profile. '
            "Use up to 40 letters, digits, spaces, hyphens and underscores."
        )
    return home() / "profiles" / profile.strip().casefold()


def profile_names() -> list[str]:
    """The default profile, then every other that has stored anything."""
    stored = home().glob("profiles/*/")
    return ["default", *sorted(folder.name for folder in stored if folder.name[0] != ".")]
