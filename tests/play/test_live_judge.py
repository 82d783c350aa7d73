from types import SimpleNamespace

from tests.support.tables import NAMED
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import UNKNOWN, Verdict
from trainer.play.live_judge import LiveJudge
from trainer.play.messages import AnswerGiven, Ask


def hear(text, home, state="ready", says=None):
    """The verdict given at once, and those given later."""
    later = []
    model = SimpleNamespace(state=state, ask=lambda category, text, reply: reply(says))
    ask = Ask(0, 0, NAMED["Fruit"], NAMED["Tool"], AnswerGiven(text, "keys"))
    return LiveJudge(Rulings(home, print), model, print).judge(ask, later.append), later


def test_a_listed_answer_does_not_wait_for_the_model(home):
    verdict, later = hear("apple", home, "loading")
    assert verdict.accepted and not later


def test_an_answer_to_ones_own_card_is_named_as_that(home):
    assert hear("hammer", home, says=Verdict(False, "model"))[1][0].reason == "own_card"


def test_an_answer_to_ones_own_card_gets_no_benefit_of_the_doubt(home):
    verdict, _ = hear("hammer", home, "loading")
    assert (verdict.accepted, verdict.reason) == (False, "own_card")


def test_with_no_model_an_unlisted_answer_is_refused_as_unknown(home):
    assert hear("snozzberry tart", home, "absent") == (UNKNOWN, [])
