import pytest

from tests.support.tables import face_off
from trainer.play.losses import BLURT, CASCADE, PREPARE, READ, SHORT, best_habit, cause_of_loss


def lost(*moves, **facts):
    """Each move is a time and what is typed then; a line that ends in a full stop is entered."""
    you = face_off()
    for at, text in moves:
        you.until(at)
        you.say(text[:-1]) if text.endswith(".") else you.type(text)
        while you.asked:
            you.verdict(False)
    you.until(15)
    return you.log[0]._replace(**facts)


@pytest.mark.parametrize(
    ("moves", "cause", "habit"),
    [
        ([], "never started", BLURT),
        ([(5.9, "fig.")], "started too late", BLURT),
        ([(2, "carrot."), (5.2, "fig.")], "answered your own card", READ),
        ([(2, "fruit.")], "wrong answer", BLURT),
        ([(4, "pomegra")], "still typing", SHORT),
        ([(4, "water"), (5.3, "melon.")], "beaten by a hair", SHORT),
    ],
)
def test_each_loss_has_its_cause_and_the_habit_that_mends_it(moves, cause, habit):
    attempt = lost(*moves)
    assert (cause_of_loss(attempt), best_habit([attempt])) == (cause, (habit, 1))


def test_the_habit_is_the_one_that_would_have_won_the_most_cards():
    cascade, in_view = lost(cause="cascade"), lost(in_view_ms=9000)
    assert best_habit([cascade, in_view, cascade]) == (CASCADE, 2)
    assert best_habit([cascade, in_view, in_view]) == (PREPARE, 2)


def test_a_win_or_a_loss_with_no_time_is_blamed_on_nothing():
    assert best_habit([lost((1, "fig.")), lost(total_ms=None, untimed="away")]) is None
