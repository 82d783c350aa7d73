"""Decks as Anki, Markdown editors, forms and spreadsheets save them."""

import json
from pathlib import Path

import pytest

from trainer.decks.deck_file import parse_deck, read_deck
from trainer.errors import InputError

SAVED = Path(__file__).parent / "saved"
EXPECTED = json.loads((SAVED / "expected.json").read_text("utf-8"))
REFUSED = {
    "blocks.txt": "line 1: a list follows",
    "wrapped-names.txt": "line 1: this seems to be one long list of names",
    "semicolon-rows.txt": "line 1: semicolons seem to end the rows",
    "by-column.csv": "line 1: the categories seem to run across",
}


def answers(drafts):
    return {draft.name: [answer.name for answer in draft.answers] for draft in drafts}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_saved_deck_is_read_as_its_author_meant(name):
    assert answers(read_deck(SAVED / name)) == EXPECTED[name]


@pytest.mark.parametrize("name", REFUSED)
def test_an_ambiguous_shape_is_refused_with_its_cause(name):
    with pytest.raises(InputError, match=REFUSED[name]):
        read_deck(SAVED / name)


@pytest.mark.parametrize(
    ("suffix", "text", "expected"),
    [
        (
            ".md",
            "## Nature\n- River\n- Tree\n## Art\n- Opera",
            {"River": [], "Tree": [], "Opera": []},
        ),
        (".md", "## River\n- Nile\n## Color\n- Red", {"River": ["Nile"], "Color": ["Red"]}),
        (".md", "Knot\n----\n* reef\n\nHat\n---\n* fez", {"Knot": ["reef"], "Hat": ["fez"]}),
        (".md", "## Knot\nreef, bowline\n## Hat", {"Knot": ["reef", "bowline"], "Hat": []}),
        (".md", "---\ntitle: Ours\n---\n- [Knot](a.html): `reef`", {"Knot": ["reef"]}),
        (".md", "# Our deck\n- zither part\n- tram stop", {"zither part": [], "tram stop": []}),
        (
            ".txt",
            "# Crafts\n- zither part\n# Town\n- tram stop",
            {"zither part": [], "tram stop": []},
        ),
        (".txt", "Knot\treef<br>bowline\nHat\tfez", {"Knot": ["reef", "bowline"], "Hat": ["fez"]}),
        (".csv", "Tag,<b>,<br>,</p>", {"Tag": ["<b>", "<br>", "</p>"]}),
        (
            ".txt",
            'Odd: f(x), (500) Days, "a (b)", c [d]',
            {"Odd": ["f(x)", "(500) Days", "a (b)", "c"]},
        ),
        (".txt", "Sign: (, ), !, |\nKnot: ?", {"Sign": ["(", ")", "!", "|"], "Knot": []}),
        (".csv", "Knot,reef (flat, easy),bowline", {"Knot": ["reef", "bowline"]}),
        (".md", "Show: M*A*S*H", {"Show": ["M*A*S*H"]}),
        (".md", "## Round 1\n- Tram Stop\n## Round 2\n- Knot", {"Tram Stop": [], "Knot": []}),
        (".txt", "## Town\ntram stop\n## Home\nattic find", {"tram stop": [], "attic find": []}),
        (".txt", "2 + 2 = 4 Fact", {"2 + 2 = 4 Fact": []}),
        (".csv", "Storm Word,category\nKnot,reef", {"Storm Word": ["category"], "Knot": ["reef"]}),
        (".csv", "Category,Easy,Hard\nKnot,reef,bowline", {"Knot": ["reef", "bowline"]}),
        (".csv", "Category,Words\nKnot,reef", {"Knot": ["reef"]}),
        (".csv", 'Category,Respuestas\nKnot,"reef, bowline"', {"Knot": ["reef", "bowline"]}),
        (".csv", "Category,Owner\nKnot,Sam\nHat,Sam", {"Knot": [], "Hat": []}),
        (".csv", "Term,Definition,Tags\nKnot,reef,easy", {"Knot": ["reef"]}),
        (
            ".csv",
            "Body Part,back\nSide,front,back",
            {"Body Part": ["back"], "Side": ["front", "back"]},
        ),
        (".csv", "Category,Book\nKing Novel,Carrie", {"King Novel": ["Carrie"]}),
        (".txt", "Knot = reef, bowline\nHat = fez", {"Knot": ["reef", "bowline"], "Hat": ["fez"]}),
    ],
)
def test_shapes_that_look_alike_are_told_apart(suffix, text, expected):
    assert answers(parse_deck(text, "deck", suffix)) == expected


@pytest.mark.parametrize(
    ("suffix", "text", "message"),
    [
        (".md", "## Zither Maker\n- Kiendl\n## Our Boat\n- Ida", "could be its answers or more"),
        (".txt", "Country\nFrance\nPeru\n\nRiver\nNile", "line 1: a list follows"),
        (".csv", "Zither Part,Harbor Chore\npeg,bailing\nfret,mooring", "run across"),
        (".csv", "Name,Category\napple,Fruit", 'the column "Name" could hold categories or'),
        (".txt", "Fruit\nPooches = Dog Bred: pug, lab", 'line 2: .* Did you mean "Dog Breed"'),
        (".csv", "Category,Book\nPooches,Dog Bred", 'line 2: .* Did you mean "Dog Breed"'),
        (".txt", "Pooches = Dog Breed\nPooches = Fruit", "already uses the book Dog Breed"),
    ],
)
def test_what_could_mean_two_things_is_not_guessed(suffix, text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text, "deck", suffix)


@pytest.mark.parametrize(
    "text",
    [
        "Pooches = Dog Breed: pug, lab",
        '- "Pooches" = dog breeds\n- Pooches: pug, lab',
        'Category,Book,Answers\nPooches,Dog Breed,"pug, lab"',
    ],
)
def test_a_file_can_say_which_book_to_use(text):
    (draft,) = parse_deck(text, "deck")
    assert (answers([draft]), draft.book) == ({"Pooches": ["pug", "lab"]}, "Dog Breed")


def test_whatever_is_left_out_or_merged_is_named():
    left_out = []
    parse_deck("Tag: <b>, </b>\nTag!: <i>\nKnot: ?", "deck", ".txt", left_out)
    assert [line.split(",")[0] for line in sorted(left_out)] == [
        'line 1: "</b>"',
        'line 2: the name "Tag!"',
        'line 3: "?"',
    ]
