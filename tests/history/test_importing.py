import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.history.samples import HEADER, attempt, not_yet_in, read, to_csv
from trainer.errors import InputError
from trainer.history.export import COLUMNS
from trainer.history.log import Log

ROW = "2026-03-14T18:30:05+01:00,game,Fruit,açaí,won,1200,3120\n"


def saved_again(attempts, separator=",", **changes):
    """An export with a function applied to each of some columns."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, delimiter=separator, lineterminator="\n")
    writer.writeheader()
    for row in csv.DictReader(io.StringIO(to_csv(attempts))):
        writer.writerow(row | {name: change(row[name]) for name, change in changes.items()})
    return text.getvalue()


def test_the_minimal_columns_are_enough():
    timed, untimed = read(HEADER + ROW + "2026-03-15,Drill,River,,blank,,")
    assert timed[1:9] == attempt(0)[1:9]
    assert (untimed.mode, untimed.total_ms, untimed.untimed) == ("drill", None, "imported")


@pytest.mark.parametrize(
    ("separator", "changes"),
    [
        ("\t", {}),
        (";", {"total_ms": lambda _: "3.120", "overruled": lambda _: "1,0"}),
        (",", {"total_ms": lambda _: "3,120", "overruled": lambda _: "TRUE"}),
        (",", {"total_ms": lambda _: "3120.00", "coached": lambda _: "0.0"}),
        (",", {"total_ms": lambda _: "3.12E+03", "outcome": lambda cell: f" {cell.title()} "}),
        (",", {"answer": lambda cell: cell.lstrip("'")}),
    ],
)
def test_an_export_still_imports_after_a_spreadsheet_has_saved_it(separator, changes):
    attempts = [attempt(1), attempt(2, answer="=1+1")]
    text = saved_again(attempts, separator, **changes)
    assert read(f"My history\n\n{text}{separator * 5}\n\n") == attempts


def test_two_exports_joined_end_to_end_import_once():
    text = to_csv([attempt(1)]) + to_csv([attempt(1), attempt(2)])
    assert not_yet_in([], read(text)) == [attempt(1), attempt(2)]


def test_rows_with_no_id_are_not_added_twice_but_equal_rows_all_count():
    log = not_yet_in([], read(HEADER + ROW * 2))
    assert len(log) == 2
    assert not_yet_in(log, read(HEADER + ROW * 2)) == []
    assert len(not_yet_in(log, read(HEADER + ROW * 3))) == 1


def test_a_row_is_known_without_its_id_and_its_seconds():
    assert not_yet_in([attempt(0)], read(HEADER + ROW)) == []
    assert not_yet_in([attempt(0)], read(HEADER + ROW.replace("18:30:05+01", "17:30+00"))) == []
    assert len(not_yet_in([attempt(0)], read(HEADER + ROW.replace(":05", ":45")))) == 1


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (ROW.replace("2026-03-14", "03/04/2026"), "day/month or month/day"),
        (ROW.replace("game", "match"), 'mode "match" is not one of game, drill'),
        (ROW.replace("won", "blank"), 'outcome "blank" is not one of won'),
        (ROW.replace("Fruit", ""), "the category is empty"),
        (ROW.replace("Fruit", "x" * 2000), "category is over 1,000 characters"),
        (ROW.replace("3120", "-1"), 'total_ms "-1" is not a number from 0'),
        (ROW.replace("3120", "9" * 30), "is not a number from 0"),
        (ROW.replace("3120", "3.1"), "looks like seconds"),
        (ROW.replace("3120", "3.120"), "could be a fraction or thousands"),
        (ROW.replace("açaí", "a, b"), "more cells than the header"),
        (ROW.replace("3120", '"3120'), "quotation mark is never closed"),
    ],
    ids=range(11),
)
def test_a_bad_row_is_named_by_its_line(row, cause):
    with pytest.raises(InputError, match=f"file, line 4: .*{cause}"):
        read(HEADER + ROW + "\n" + row + ROW)


def test_a_copied_id_does_not_silently_lose_a_row():
    with pytest.raises(InputError, match="line 3: line 2 has the same id"):
        not_yet_in([], [attempt(1), attempt(1, category="River", category_key="river")])


CELLS = st.one_of(
    st.text(max_size=8),
    st.text("0123456789-+:/.,eETZ '", max_size=24),
    st.datetimes().map(str),
    st.sampled_from(
        ["[[1]]", "{}", "7", '[["",1e999,true,"",""]]', "[" * 5000, "1 Jan 2026 +9999"]
    ),
)


@settings(max_examples=300)
@given(st.sampled_from(["when", "total_ms"]) | st.sampled_from(COLUMNS), CELLS, st.booleans())
def test_any_cell_is_refused_plainly_or_can_be_stored(tmp_path_factory, column, cell, semicolons):
    text = saved_again([attempt(1)], ";" if semicolons else ",", **{column: lambda _: cell})
    try:
        attempts = not_yet_in([], read(text))
    except InputError as error:
        assert "line" in str(error)
        return
    log = Log(tmp_path_factory.getbasetemp() / "fuzzed", pytest.fail)
    log.add(attempts)
    assert log.attempts() == attempts
    log.forget(attempts)


def test_an_export_cut_off_anywhere_gives_only_whole_attempts_and_names_the_rest(capsys):
    first, second = attempt(1), attempt(2, unsent="")
    whole = to_csv([first, second]).rstrip()
    for end in range(len(to_csv([first])) + 1, len(whole)):
        assert read(whole[:end]) == [first]
        assert "line 3: the row is cut off" in capsys.readouterr().out
    assert read(whole) == [first, second]
