import json
from datetime import date

from tests.coach.records import attempt, ordinary
from tests.support.person import FIRST_DAY
from trainer.history.log import Log


def test_it_lists_the_household_with_ratings_and_streaks(cli, home):
    today = (date.today() - FIRST_DAY.date()).days
    daily = [attempt("Fruit", 4, day=today - ago, kind="daily") for ago in (1, 0)]
    Log(home / "profiles" / "sam", print).add([*ordinary(5.5, outcome="won"), *daily])
    nobody, sam = json.loads(cli("profiles", "--json").out)
    assert (nobody["profile"], nobody["rating"], nobody["streak"]) == ("default", None, 0)
    assert (sam["profile"], sam["spoken_rating"], sam["streak"]) == ("sam", None, 2)
    assert cli("profiles").out.splitlines()[2].split()[:4] == ["sam", str(sam["rating"]), "–", "2"]


def test_an_unknown_profile_that_is_close_to_a_known_one_says_so(cli):
    cli("--profile", "Samantha", "pin", "Fruit")
    code, _, err = cli("--profile", "samanta", "stats")
    assert code == 0 and 'Did you mean "samantha"?' in err
    assert [cli("--profile", name, "stats").err for name in ("SAMANTHA", "joe")] == ["", ""]
