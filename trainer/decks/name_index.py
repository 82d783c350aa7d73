"""Every name of every built-in category, by its signatures."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

from trainer.decks import builtin, category_names, spelling
from trainer.decks.category import Category
from trainer.decks.category_names import phrase, signatures
from trainer.folders import home
from trainer.storage import replacing


@cache
def by_signature() -> dict[str, Category]:
    """Kept on disk, because working it out would add a tenth of a second to the launch."""
    categories = builtin.categories()
    names = [(also, key) for key, category in categories.items() for also in category.also]
    names += [(category.name, key) for key, category in categories.items()]
    path, version = home() / "cache" / "category-names.json", _version(names)
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        stored = json.loads(path.read_bytes())[version]
        return {signature: categories[key] for signature, key in stored.items()}
    keys = {each: key for name, key in names for each in signatures(phrase(name))}
    with suppress(OSError):
        if home().is_dir():  # looking up a name is no reason to make the player's folder
            with replacing(path) as draft:
                draft.write_text(json.dumps({version: keys}), encoding="ascii")
    return {signature: categories[key] for signature, key in keys.items()}


def _version(names: list[tuple[str, str]]) -> str:
    """It changes with the names, and with the code that reads them."""
    code = b"".join(
        Path(str(module.__file__)).read_bytes() for module in (category_names, spelling)
    )
    return str(crc32("\n".join(map("=".join, names)).encode() + code))
