"""What a player stored under their own category follows it when it becomes a built-in one."""

import json

import pytest

from tests.history.samples import attempt
from tests.support.tables import CATEGORIES
from trainer.decks import linking, spelling
from trainer.history.log import Log
from trainer.storage import write_store


@pytest.fixture
def stored(home):
    """As a release with no Dog Breed or Herb or Spice would have left it."""
    old, other = "breeds-of-dogs", "herbs-spices"
    Log(home, pytest.fail).add([attempt(1, category="Breeds of Dogs", category_key=old)])
    write_store(home / "rulings.json", {old: {"pug": False}, "dog-breed": {"wolf": True}})
    write_store(home / "marks.json", {"pinned": {old: "2026-03-03"}, "banned": {other: "2026"}})
    write_store(home / "added-answers.json", {old: {"wumpahound": True}})


def test_history_rulings_marks_and_added_answers_follow(cli, home, stored):
    assert [a.category_key for a in Log(home, pytest.fail).attempts()] == ["dog-breed"]
    verdicts = [cli("judge", "Breeds of Dogs", text).code for text in ("pug", "wolf", "wumpahound")]
    assert verdicts == [1, 0, 0]
    assert (cli("pin").out, cli("ban").out) == ("Pinned: Dog Breed\n", "Banned: Herb or Spice\n")


def test_what_followed_can_be_removed_for_good(cli, stored):
    cli("pin", "--remove", "Dog Breed")
    cli("rulings", "forget", "Dog Breed", "pug")
    cli("history", "forget", "--category", "Dog Breed", "--yes")
    assert cli("pin").out == "Pinned: nothing\n" and "pug" not in cli("rulings", "list").out
    assert json.loads(cli("stats", "--json").out)["attempts"] == 0


@pytest.mark.parametrize(
    ("banned_on", "pinned", "banned"),
    [
        ("2026-03-02", "Dog Breed", "nothing"),
        ("2026-03-03", "Dog Breed", "nothing"),
        ("2026-03-04", "nothing", "Dog Breed"),
    ],
)
def test_of_two_names_that_became_one_the_later_mark_wins(cli, home, banned_on, pinned, banned):
    marks = {"pinned": {"breeds-of-dogs": "2026-03-03"}, "banned": {"puppy-breed": banned_on}}
    write_store(home / "marks.json", marks)
    assert (cli("pin").out, cli("ban").out) == (f"Pinned: {pinned}\n", f"Banned: {banned}\n")
    cli("pin" if banned == "nothing" else "ban", "--remove", "Dog Breed")
    assert (cli("pin").out, cli("ban").out) == ("Pinned: nothing\n", "Banned: nothing\n")


def test_the_key_that_any_name_once_had_leads_where_the_name_does():
    names = [name for category in CATEGORIES for name in (category.name, *category.also)]
    names += [name.replace(" or ", "/") for name in names if " or " in name]
    names += [form for name in names[::5] for form in (f"{name}s", f"Name a {name}")]
    names += ["Songs/Tunes", "Games/Sports", "Animal or Mammal", "Celebrity Singer"]
    astray = [n for n in names if linking.current_key(spelling.slug(n)) != linking.key_for(n)]
    assert astray == []
