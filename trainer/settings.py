"""The player's defaults and presets, from settings.toml."""

import os
import re
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from trainer import textfile
from trainer.bots.presets import ADAPTIVE, PRESETS, RANGES, Preset, in_range
from trainer.errors import InputError, choose, unknown
from trainer.rules.cards import FEWEST_CARDS
from trainer.rules.rule_sets import RULE_SETS

FILE = "settings.toml"
_DEFAULTS = ("difficulty", "bots", "rules", "no_repeats", "decks", "cards", "hints", "voice", "mic")
_TUNING = tuple(name for name in RANGES if not name.endswith("latency"))


@dataclass(frozen=True)
class Settings:
    """What settings.toml says, with the defaults for what it leaves out."""

    difficulty: str = ADAPTIVE
    bots: int = 3
    rules: str = "classic"
    no_repeats: bool = False
    decks: tuple[str, ...] = ()
    cards: int | None = None
    hints: bool | None = None
    voice: bool = False
    mic: str | None = None
    tuning: dict[str, Any] = field(default_factory=dict)  # for all bots
    own_presets: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def preset_names(self) -> list[str]:
        return list(dict.fromkeys([*PRESETS, ADAPTIVE, *self.own_presets]))

    def preset(self, name: str) -> Preset:
        name = choose("preset", name, self.preset_names)
        start = PRESETS.get(name) or replace(PRESETS["medium"], name=name)
        own = self.own_presets.get(name, {})
        if "latency" in own:  # it then holds for speech too, unless that has its own
            start = replace(start, spoken_latency=None)
        return replace(start, **(self.tuning | own))


def read_settings(*folders: Path) -> Settings:
    """The files of these folders, each later one overriding the earlier."""
    settings = Settings()
    for path in dict.fromkeys(folder / FILE for folder in folders):
        if os.path.lexists(path):
            settings = parse_settings(textfile.read_text(path, 1), str(path), settings)
    return settings


def parse_settings(text: str, name: str, settings: Settings) -> Settings:
    try:
        return _apply(tomllib.loads(text.replace("\xa0", " ")), settings)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not valid TOML: {error}. Mend or remove it.") from error
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def _section(value: object, path: str, keys: tuple[str, ...] | None) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"{path} must be a section, written [{path}].")
    for key in value:
        if keys and key not in keys:
            prefix = f"{path}." if path else ""
            raise unknown("setting", prefix + key, [prefix + known for known in keys])
    return value


def _numbers(value: object, path: str, keys: tuple[str, ...]) -> dict[str, Any]:
    return {k: in_range(k, v, f"{path}.{k}") for k, v in _section(value, path, keys).items()}


def _apply(document: dict[str, Any], settings: Settings) -> Settings:
    for key, value in document.items():
        if key in (*_DEFAULTS, *_TUNING) and not isinstance(value, dict):
            section = "play" if key in _DEFAULTS else "bots"
            raise InputError(f"{key} belongs in a section. Put the line [{section}] above it.")
    _section(document, "", ("play", "bots", "presets"))
    presets = dict(settings.own_presets)
    for name, values in _section(document.get("presets", {}), "presets", None).items():
        if not re.fullmatch(r"[^\W\d]([\w -]{0,18}\w)?", name):
            raise InputError(
                f"presets.{name[:30]} needs a name of up to 20 letters and digits, a letter first."
            )
        keys = _TUNING if name.casefold() == ADAPTIVE else tuple(RANGES)
        numbers = _numbers(values, f"presets.{name}", keys)
        presets[name.casefold()] = presets.get(name.casefold(), {}) | numbers
        if "latency" not in values and name.casefold() not in settings.preset_names:
            raise InputError(f"presets.{name}.latency is missing. Give seconds, from 1 to 60.")
    tuning = settings.tuning | _numbers(document.get("bots", {}), "bots", _TUNING)
    settings = replace(settings, tuning=tuning, own_presets=presets)
    play = _section(document.get("play", {}), "play", _DEFAULTS)
    return replace(settings, **{key: _default(key, value, settings) for key, value in play.items()})


def _default(key: str, value: Any, settings: Settings) -> Any:
    if key in ("difficulty", "rules"):
        names = settings.preset_names if key == "difficulty" else list(RULE_SETS)
        if isinstance(value, str) and value.strip().casefold() in names:
            return value.strip().casefold()
        allowed = f"one of {', '.join(names)}"
    elif key == "mic":
        if isinstance(value, str):
            return value
        allowed = "a name in quotes, as `anomia-train mic` lists it"
    elif key == "decks":
        decks = value if isinstance(value, list) else [value]
        if all(isinstance(name, str) for name in decks):
            return tuple(decks)
        allowed = 'a list of names, such as ["starter"]'
    elif key in ("bots", "cards"):
        if type(value) is int and (2 <= value <= 5 if key == "bots" else value >= FEWEST_CARDS):
            return value
        allowed = "a whole number " + (
            "from 2 to 5" if key == "bots" else f"from {FEWEST_CARDS} up"
        )
    elif isinstance(value, bool):
        return value
    else:
        allowed = "true or false"
    raise InputError(f"play.{key} must be {allowed}, not {value!r:.60}.")
