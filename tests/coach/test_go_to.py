import pytest

from tests.coach.records import attempt, ordinary
from tests.support.person import Person
from tests.support.tables import INFO, NAMED, Keyboard
from trainer.play.corrections import Corrections
from trainer.play.drill import Drill, Prompt
from trainer.play.drill_plans import DrillRequest
from trainer.play.messages import Logged

COMPOSER = NAMED["Composer"]


@pytest.fixture
def person(home):
    return Person(0, folder=home)


def log(person, *attempts):
    person.player.remember(map(Logged, attempts))


def said(answer, seconds, times=2, **facts):
    return [attempt("Composer", seconds, answer=answer, **facts) for _ in range(times)]


def go_to(person, spares=0):
    return person.player.go_tos.of(COMPOSER, spares)


def test_the_fastest_habitual_answer_comes_before_ours_in_the_book_s_spelling(person):
    log(person, *said("liszt", 1, times=1), *said("the wiggles", 1))
    assert go_to(person) == ["Bach"]
    log(person, *said("beethoven", 4), *said("vivaldii", 3))
    assert go_to(person) == ["Vivaldi"]


def test_once_taught_it_stays_until_the_player_changes_it(person):
    log(person, attempt("Composer", 9, "blank", taught="Bach"), *said("haydn", 2, times=5))
    assert go_to(person) == ["Bach"]
    person.player.chosen.choose("composer", "Liszt")
    log(person, attempt("Composer", 9, "blank", taught="Liszt"))
    assert go_to(person) == ["Liszt"]
    person.player.chosen.remove("composer", person.now)
    assert go_to(person) == ["Haydn"]


def test_an_answer_that_the_player_ruled_out_is_not_taught(person):
    person.player.rulings.rule("composer", "Johann Sebastian Bach", False)
    assert go_to(person) == ["Mozart"]


def test_spares_are_other_answers_and_only_for_games_without_repeats(person):
    person.player.chosen.choose("composer", "Amadeus")
    shown = [person.session(no_repeats=flag).drill().recorder.info.go_tos for flag in (True, False)]
    assert [each(COMPOSER) for each in shown] == [["Amadeus", "Bach", "Chopin"], ["Amadeus"]]


@pytest.mark.parametrize(
    ("text", "seconds", "taught"),
    [("beethoven", 3, "Bach"), ("beethoven", 1.5, ""), ("j.s. bach", 3, "")],
)
def test_another_right_answer_counts_with_a_reminder_when_it_was_slower(
    person, text, seconds, taught
):
    log(person, *ordinary(day=-2), *said("bach", 2, day=-1, taught="Bach"))
    you = Keyboard(person.session().drill(DrillRequest("category", (COMPOSER,))), person.player)
    you.say(text, at=seconds)
    assert (you.log[0].outcome, you.log[0].taught) == ("answered", taught)


def test_another_answer_is_not_taken_for_the_go_to_from_memory(person):
    info = person.session().drill().recorder.info
    lesson = Prompt(COMPOSER, "daily", go_to="Bach", step="lesson")
    you = Keyboard(Drill(info, "Daily", [lesson, lesson.recalled("")]), person.player)
    you.say("bach", at=1)
    you.until(3)
    you.say("beethoven")
    assert you.round.recorder.reminds(you.round.race) and you.log[1].taught == "Bach"


def test_one_key_on_the_results_makes_an_accepted_answer_the_go_to(person):
    you = Keyboard(Drill(INFO, "Drill", [Prompt(COMPOSER, "weak")]), person.player)
    you.say("composer", at=1)
    you.say("chopin", at=2)
    corrections, race = Corrections(person.player, you.round), you.round.race
    assert [corrections.make_go_to(race, each) for each in race.submissions] == ["", "Chopin"]
    assert go_to(person) == ["Chopin"]
