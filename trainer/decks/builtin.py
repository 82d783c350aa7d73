"""The built-in decks: a folder for each deck, and a file for each category."""

from functools import cache, partial
from pathlib import Path

from trainer.decks.category import Answer, Book, Category, Deck
from trainer.folders import bundled

DECK_NAMES = (
    *("starter", "everyday", "kids", "party", "trivia"),
    *("basics", "shopping", "famous", "world", "words", "things"),
)
_USUAL_HEAD = 2048  # bytes above a book's answers, at most
_COMMON_DECKS = ("starter", "basics", "everyday")  # the cards that real tables see most


@cache
def decks() -> tuple[Deck, ...]:
    root = bundled("data") / "decks"
    return tuple(Deck(name, tuple(map(_read_category, _files(root / name)))) for name in DECK_NAMES)


def _files(folder: Path) -> list[Path]:
    return sorted((path for path in folder.iterdir() if path.name.endswith(".txt")), key=str)


@cache
def categories() -> dict[str, Category]:
    """Every built-in category, by key."""
    return {category.key: category for deck in decks() for category in deck.categories}


@cache
def _by_name() -> dict[str, Category]:
    return {category.name: category for category in categories().values()}


@cache
def _rare_keys() -> frozenset[str]:
    rare = (deck for deck in decks() if deck.name not in _COMMON_DECKS)
    return frozenset(category.key for deck in rare for category in deck.categories)


def is_common(category: Category) -> bool:
    """A player's own cards count as common: they are the ones that this player meets."""
    return category.key not in _rare_keys()


def close_books() -> None:
    """Left open, they would add up over a long sitting."""
    for category in categories().values():
        category.close_book()


def included(category: Category) -> list[Category]:
    """The categories whose answers count for this one, however indirectly."""
    found = [category]
    for each in found:
        found += [c for name in each.includes if (c := _by_name()[name]) not in found]
    return found[1:]


def _read_category(path: Path) -> Category:
    """Only the lines above the answers: reading a thousand whole books would delay the launch."""
    with path.open("rb", buffering=0) as file:
        head, found, _ = file.read(_USUAL_HEAD).partition(b"[answers]")
    head = head if found else path.read_bytes().partition(b"[answers]")[0]
    lines = [line.partition(":") for line in head.decode().splitlines()]
    fields = {name: value.strip() for name, _, value in lines}
    return Category(
        key=path.stem,
        name=fields["name"],
        theme=fields["theme"],
        hard=int(fields["hard"]),
        rule=fields.get("rule", ""),
        also=_listed(fields.get("also", "")),
        includes=_listed(fields.get("includes", "")),
        go_to=_listed(fields.get("go-to", "")),
        built_in=True,
        read_book=partial(_read_book, fields, path),
    )


def _read_book(fields: dict[str, str], path: Path) -> Book:
    lines: list[str] = []
    sections = {"[answers]": lines, "[unsaid]": [], "[wrong]": []}
    for line in path.read_text(encoding="utf-8").partition("[answers]")[2].splitlines():
        if line in sections:
            lines = sections[line]
        elif line:
            lines.append(line)
    return Book(
        answers=tuple(map(read_answer, sections["[answers]"])),
        unsaid=tuple(map(read_answer, sections["[unsaid]"])),
        wrong=tuple(sections["[wrong]"]),
        optional=frozenset(_listed(fields.get("optional", "").casefold())),
        people=fields.get("people") == "yes",
        complete=fields.get("complete") == "yes",
    )


def read_answer(text: str) -> Answer:
    """`eggplant | aubergine` as an answer and its aliases."""
    if "|" not in text:
        return Answer(text.strip())
    name, *aliases = map(str.strip, text.split("|"))
    return Answer(name, tuple(aliases))


def _listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(",")))) if text else ()
