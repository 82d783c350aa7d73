import pytest

from trainer.decks.category import Answer, Book, Category
from trainer.judge.rulings import Rulings
from trainer.voice.deciding import Recognition, decide
from trainer.voice.speech import Heard

BOOK = Book(tuple(map(Answer, ["pear", "snow", "bass", "Dr. No", "ER", "umbrella", "Oh Henry"])))
CARD = Category("odds", "Odds and Ends", read_book=lambda: BOOK)


def judged(text, score=-1.0, listed="", listed_score=-10.0):
    return decide(Recognition(text, score, listed, listed_score), CARD).text


@pytest.mark.parametrize("text", [" Um...", " Uh, um.", " Hmm?", " Ha ha ha!", " Wait, no.", ""])
def test_a_filler_alone_is_no_try(text):
    assert judged(text) == ""


@pytest.mark.parametrize("text", [" Um, pear.", " Uhh pear", " Pear, um...", " Pear. Pear."])
def test_fillers_and_repeats_are_left_out(text):
    assert judged(text).lower() == "pear"


@pytest.mark.parametrize("answer", ["Dr. No", "ER", "umbrella", "Oh Henry"])
def test_a_listed_answer_that_looks_like_a_filler_stands(answer):
    assert judged(f" {answer}.", listed="pear", listed_score=-1.0) == answer


def test_the_books_answer_is_taken_only_if_it_sounds_much_the_same():
    assert judged(" Pair.", listed="pear", listed_score=-3.0) == "pear"
    assert judged(" Chair.", listed="pear", listed_score=-7.5) == "Chair"


def test_a_rare_answer_must_sound_closer_than_a_common_one():
    book = Book(tuple(Answer(f"route {number}") for number in range(1, 400)))
    card = Category("route", "Route", read_book=lambda: book)
    heard = [Recognition(" Rooftop.", -1.0, f"route {number}", -5.0) for number in (2, 300)]
    assert [decide(each, card).text for each in heard] == ["route 2", "Rooftop"]


def test_no_may_be_snow_but_an_um_is_never_an_answer():
    assert judged(" No.", listed="snow", listed_score=-2.0) == "snow"
    assert judged(" No.", listed="snow", listed_score=-5.0) == ""
    assert judged(" Um.", listed="umbrella", listed_score=-2.0) == ""


def test_a_pass_stands_and_only_a_near_one_gives_the_card_away():
    assert judged(" Pass.", listed="bass", listed_score=-1.1) == "pass"
    assert judged(" Past.", listed="pass", listed_score=-1.5) == "pass"
    assert judged(" Paws.", listed="pass", listed_score=-4.0) == "Paws"


def test_words_that_the_player_ruled_on_stand_as_heard(home):
    rulings, heard = Rulings(home, pytest.fail), Heard(0, 1, "pear", "Pare")
    assert heard.as_ruled(CARD.key, rulings).text == "pear"
    rulings.rule(CARD.key, "pare", True)
    assert heard.as_ruled(CARD.key, rulings).text == "Pare"
