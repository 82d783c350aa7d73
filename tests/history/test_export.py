import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.history.samples import attempt, read, to_csv

RISKY = [
    "=1+1",
    "+x",
    "-x",
    "@x",
    " =1",
    "'=1",
    "＝1",
    "007",
    "1/2",
    "1e5",
    "May 4",
    "TRUE",
    "3 pm",
]


def cell(answer):
    return next(csv.DictReader(io.StringIO(to_csv([attempt(1, answer=answer)]))))["answer"]


def round_trip(attempts):
    return read(to_csv(attempts))


def test_every_field_comes_back():
    attempts = [
        attempt(1),
        attempt(2, mode="drill", outcome="blank", answer="", tries=(), coached=True),
        attempt(3, first_key_ms=None, total_ms=None, untimed="pasted"),
        attempt(4, total_ms=None, category="=Sum", category_key="1-2"),
    ]
    assert round_trip(attempts) == attempts


@pytest.mark.parametrize("answer", RISKY)
def test_what_a_spreadsheet_would_run_or_convert_stays_text_and_comes_back(answer):
    assert cell(answer) == f"'{answer}"
    assert round_trip([attempt(1, answer=answer)])[0].answer == answer


@pytest.mark.parametrize(
    "answer", ["mango", "13", "7 Up", "'tis", "[bold]x[/]", "1" + "mar" * 40 + "é"]
)
def test_an_ordinary_answer_is_written_as_it_is(answer):
    assert cell(answer) == answer


@given(st.text("'=-\" ,;1e.aé", max_size=8) | st.text(max_size=20).filter(str.isprintable))
def test_any_typed_answer_comes_back_unchanged(answer):
    assert round_trip([attempt(1, answer=answer)]) == [attempt(1, answer=answer)]
