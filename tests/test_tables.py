import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.tables import Table


def read_table(text, columns, name, **options):
    table = Table(io.StringIO(text), columns, name)
    return [(row.line, table.by_column(row)) for row in table.rows(**options)]


def test_a_row_is_numbered_by_the_line_on_which_it_starts():
    text = 'Title\n\nB;"A"\n"two\nlines";1\n;\nx;2;extra\n'
    assert list(read_table(text, ["a", "b"], "file")) == [
        (4, {"b": "two\nlines", "a": "1", "": ""}),
        (7, {"b": "x", "a": "2", "": "extra"}),
    ]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (['"fig', "plum", 'pear"'], ['"fig', "plum", 'pear"']),
        (['"Weird Al" Yankovic', '12" single'], ['"Weird Al" Yankovic', '12" single']),
        (['"say ""hi"""', '"a\tb"', '"two\nlines"'], ['say "hi"', "a\tb", "two\nlines"]),
    ],
)
def test_between_tabs_quotes_work_but_a_stray_one_is_text(cells, expected):
    text = "a\tb\n" + "".join(f"x\t{cell}\n" for cell in cells)
    rows = read_table(text, ["a", "b"], "file", stray_quotes=True)
    assert [row["b"] for _, row in rows] == expected


@given(st.text('ab,;"\n \0', max_size=30), st.text('ab,;"\n \0', max_size=30))
def test_any_table_gives_its_columns_or_a_plain_error(above, below):
    try:
        rows = list(read_table(f"{above}a,b{below}", ["a", "b"], "file"))
    except InputError as error:
        assert str(error).startswith("file")
    else:
        assert all({"a", "b"} <= row.keys() for _, row in rows)
