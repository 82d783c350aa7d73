from datetime import UTC, datetime

import pytest

from trainer.history.dates import days_come_first, read_time


def read(*cells):
    return read_time(cells[0], days_come_first(list(cells)))


@pytest.mark.parametrize(
    "cells",
    [
        ["2026-03-04 18:30"],
        ["2026/03/04 18:30:00"],
        ["04.03.2026 18:30"],
        ["4 March 2026 6:30 PM"],
        ["Wed, Mar 4, 2026 18:30"],
        ["04-Mar-26 18:30"],
        ["46085.7708333333"],
        ["3/4/26 6:30 PM", "3/25/26 9:00 AM"],
        ["04/03/2026 18:30", "25/03/2026 09:00"],
        ["Wed 04/03/2026 18:30", "Wed 25/03/2026 09:00"],
    ],
    ids=lambda cells: cells[0],
)
def test_an_unambiguous_spelling_is_read_as_local_time(cells):
    assert read(*cells) == datetime(2026, 3, 4, 18, 30).astimezone()


@pytest.mark.parametrize(
    "cell", ["2026-03-04T17:30:00Z", "2026-03-04 18:30:00 +0100", "Mar 4 2026 18:30 GMT+0100"]
)
def test_a_stated_offset_counts(cell):
    assert read(cell) == datetime(2026, 3, 4, 17, 30, tzinfo=UTC)


@pytest.mark.parametrize("cell", ["03/04/2026", "Wed 3/4/26 18:30", "18:30 03/04/2026"])
def test_day_or_month_first_is_never_guessed(cell):
    with pytest.raises(ValueError, match="day/month or month/day"):
        read(cell)


@pytest.mark.parametrize(
    "cell", ["", "soon", "18:30", "March 2026", "2026-02-30", "0001-01-01", "2026-03-04 9:00 CST"]
)
def test_a_partial_or_impossible_date_is_refused(cell):
    with pytest.raises(ValueError, match="is not a date"):
        read(cell)
