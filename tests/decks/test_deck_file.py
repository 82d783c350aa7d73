import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.decks import deck_file
from trainer.decks.category import Answer
from trainer.decks.deck_file import parse_deck, read_deck
from trainer.decks.drafts import MOST_CATEGORIES, Draft
from trainer.decks.library import Library
from trainer.errors import InputError

DECK = {"Amphibian": [], "Martial Art": ["karate", "kung fu"], "Café Drink": ["latte", "mocha"]}
LINES = ["Amphibian", "Martial Art: karate, kung fu", "Café Drink: latte, mocha"]
CELLS = "Amphibian,,\nMartial Art,karate,kung fu\nCafé Drink,latte,mocha\n"
ONE_CELL = 'Amphibian,\nMartial Art,"karate, kung fu"\nCafé Drink,"latte, mocha"\n'
LIST = "\n".join(LINES) + "\n"
FORMS = {
    "list.txt": LIST,
    "list.csv": 'Amphibian\n"Martial Art: karate, kung fu"\n"Café Drink: latte, mocha"\n',
    "cells.csv": CELLS,
    "cells.txt": CELLS,
    "header.csv": "Category,Answer 1,Answer 2\n" + CELLS,
    "title.csv": "Our deck,,\n,,\nCategory,Answers,\n" + CELLS,
    "semicolons.csv": "sep=;\n" + CELLS.replace(",", ";"),
    "tabs.tsv": "Name\tExamples\n" + CELLS.replace(",", "\t"),
    "own-header.csv": "Subject,Answers\n" + CELLS,
    "one-cell.csv": ONE_CELL,
    "one-cell-header.csv": "Question,Possible answers\n" + ONE_CELL,
    "one-cell-semicolons.csv": "Amphibian;\nMartial Art;karate, kung fu\nCafé Drink;latte, mocha",
    "numbered.csv": "#,Category,Notes,Answers\n1,Amphibian,new,\n2,Martial Art,,karate;kung fu\n"
    "3,Café Drink,,latte;mocha",
    "answer-a-row.csv": "Category,Answer\nAmphibian,\nMartial Art,karate\nMartial Art,kung fu\n"
    "Café Drink,latte\nCafé Drink,mocha",
    "table.md": "| Category | Answers |\n|---|:--|\n| Amphibian | |\n"
    "| Martial Art | karate, kung fu |\n| Café Drink | latte, mocha |",
    "fenced.csv": f"```csv\n{CELLS}```\n",
    "dashes.txt": LIST.replace(":", " -"),
    "slashes.txt": LIST.replace(",", " /"),
    "pasted-row.txt": "Amphibian:\nCafé Drink: latte, mocha\nMartial Art\tkarate\tkung fu",
    "underlined.txt": "Our deck\n========\n# from the box\n" + LIST,
    "wrapped.txt": LIST.replace(", ", ",\n    "),
    "prose.txt": "Amphibian\nMartial Art: karate, kung fu, etc.\n"
    "Café Drink: latte, Latte, and mocha.",
    "twice.txt": LIST + "AMPHIBIAN\nmartial  art: Karate\n",
}
SAVED = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-bare": lambda text: text.encode("utf-16-le"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old-mac": lambda text: text.replace("\n", "\r").encode(),
    "blank-rows": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "stray-spaces": lambda text: text.replace("\n", " \xa0\n").replace("Mart", "  Mart").encode(),
}


def answers(drafts):
    return {draft.name: [answer.name for answer in draft.answers] for draft in drafts}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_deck_however_it_was_saved(tmp_path, name):
    for way, save in SAVED.items():
        (tmp_path / name).write_bytes(save(FORMS[name]))
        assert answers(read_deck(tmp_path / name)) == DECK, way


@pytest.mark.parametrize(
    "mark",
    ["- ", "* ", "•\t", "{n}. ", "{n})", "({n}) ", "{n} ", "{n}: ", "#{n} ", "a) ", "- [ ] "],
)
def test_bullets_and_numbering_are_no_part_of_a_name(mark):
    text = "\n".join(mark.format(n=n) + line for n, line in enumerate(LINES, 1))
    assert answers(parse_deck(text, "deck")) == DECK


@pytest.mark.parametrize(
    "names",
    [
        ["3 Letter Word", "4 Letter Word", "5-Letter Word", "80s Band"],
        ["#1 Hit Song", "Fruit"],
        ["Fruit", "Tree", "Category", "Name"],
        ["Movie - Horror", "Fruit"],
    ],
)
def test_a_name_that_looks_like_a_comment_or_numbering_is_kept(names):
    assert list(answers(parse_deck("\n".join(names), "deck"))) == names


def test_a_row_that_mentions_a_category_is_no_header():
    text = "Fruit,apple\nStorm Word,category,eye\n"
    assert answers(parse_deck(text, "deck")) == {
        "Fruit": ["apple"],
        "Storm Word": ["category", "eye"],
    }


@pytest.mark.parametrize(
    "text",
    [
        "[Drinks]\nCoffee Order: flat white | flattie, !tea",
        "[Drinks]\nCoffee Order: flat white, !tea\nCoffee Order: flat white | flattie",
        "Theme,Category,Answers,Wrong\nDrinks,Coffee Order,flat white|flattie,tea",
        "Category,Answer,Aliases,Wrong answers,Theme\nCoffee Order,flat white,flattie,tea,Drinks",
    ],
)
def test_aliases_themes_and_wrong_answers_are_optional_extras(text):
    expected = Draft("Coffee Order", "Drinks", [Answer("flat white", ("flattie",))], ["tea"])
    assert parse_deck(text, "deck") == [expected]


def test_a_comma_can_be_part_of_a_name_or_an_answer():
    text = '"Lions, Tigers": "I, Robot", Up\nRound Number: 1,000, 20,000'
    assert answers(parse_deck(text, "deck")) == {
        "Lions, Tigers": ["I, Robot", "Up"],
        "Round Number": ["1,000", "20,000"],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Fruit\nTree\nLions, Tigers and Bears", "line 3: this could be one name"),
        ("Fruit, Tree, Tram Stop", "line 1: this could be one name, several"),
        ("Fruit:\napple\npear\n\nTree:\noak", "line 1: a list follows"),
        ("River\n  - Nile\n  - Po\nTree\n  - Oak", "line 1: a list follows"),
        ("Fruit,Tree,River\napple,oak,Nile", "line 1: the categories seem to run across"),
        ("Fruit (apple, pear)\nTree (oak, ash)", "line 1: a comma splits the name"),
        ('Category,Answers\nFruit,"apple\nTree,oak', "line 2: a quotation mark is never closed"),
        ("Category,Answers\n\nFruit,apple\n,pear,fig", "line 4: the category has no name"),
        ("Fruit\n[/]", "line 2: the name has no letter"),
        ("Fruit: apple\nFruit: !apple", 'line 2: "apple" is both right and wrong'),
        ("Fruit\n" + "long " * 20, "line 2: the name is over 80"),
        ("Fruit: " + "long " * 30, "line 1: an answer is over 100"),
        ("", "has no categories"),
        ("Category,Answers\n,\n", "has no categories"),
        ('{"name": "mine"}', "is JSON"),
        ("<!DOCTYPE html>\n<p>Fruit", "is a web page"),
    ],
)
def test_what_is_ambiguous_or_empty_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text, "deck")


def test_a_deck_at_the_limit_is_read_and_one_past_it_refused():
    text = "".join(f"Thing {n}: one, two\n" for n in range(MOST_CATEGORIES))
    assert len(parse_deck(text, "deck")) == MOST_CATEGORIES
    with pytest.raises(InputError, match="line 10001: a deck holds 10,000 categories at most"):
        parse_deck(text + "One More", "deck")
    with pytest.raises(InputError, match="over the limit of 200,000 lines"):
        parse_deck("Fruit\n" * (deck_file.MOST_LINES + 1), "deck")


PIECES = [
    *"\n\n\n,,;\t:|\"“”!#-=[]()/\\' .1•é\x1b\0{}+&",
    *("Category", "Answers", "Theme", "Wrong", "Aliases", "Fruit", "Animal ", "apple", "Famous "),
    *(
        "Begins with ",
        "Ends in ",
        " letter word",
        "Multiple of ",
        " or ",
        "Type of ",
        "Q",
        "\n  - ",
    ),
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40),
    st.sampled_from([".txt", ".csv", ".md"]),
)
def test_any_text_gives_a_sound_deck_or_a_plain_error(tmp_path_factory, pieces, suffix):
    try:
        drafts = parse_deck("".join(pieces), "deck", suffix)
    except InputError as error:
        assert str(error).startswith("deck")
        return
    deck = Library(tmp_path_factory.getbasetemp() / "none", print).own_deck("deck", drafts)
    for category in deck.categories:
        shown = [category.name, category.theme, *(answer.name for answer in category.book.answers)]
        assert category.key and all(shown) and "".join(shown).isprintable()
