import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.textfile import decode, read_table, sanitize


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_usual_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    text = "Café\nWendy’s\n"
    assert decode(text.replace("\n", line_end).encode(encoding), "file") == text


def test_a_file_edited_in_two_programs_is_read_line_by_line():
    assert decode("é\n".encode() + "é\n".encode("cp1252"), "file") == "é\né\n"


def test_nothing_that_a_terminal_acts_on_is_left_in_plain_text():
    assert sanitize(" \x1b[31ma\x1b]8;;x\x07\tb\u202e\x9b\nc\0 ") == "a b c"


def test_a_row_is_numbered_by_the_line_on_which_it_starts():
    text = 'Title\n\nB;"A"\n"two\nlines";1\n;\nx;2;extra\n'
    assert list(read_table(text, ["a", "b"], "file")) == [
        (4, {"b": "two\nlines", "a": "1", "": ""}),
        (7, {"b": "x", "a": "2", "": "extra"}),
    ]


@given(st.binary(max_size=60))
def test_any_bytes_are_text_or_get_a_plain_error(raw):
    try:
        assert "\r" not in decode(raw, "file")
    except InputError as error:
        assert "not text" in str(error)


@given(st.text('ab,;"\n \0', max_size=30), st.text('ab,;"\n \0', max_size=30))
def test_any_table_gives_its_columns_or_a_plain_error(above, below):
    try:
        rows = list(read_table(f"{above}a,b{below}", ["a", "b"], "file"))
    except InputError as error:
        assert str(error).startswith("file")
    else:
        assert all({"a", "b"} <= row.keys() for _, row in rows)
