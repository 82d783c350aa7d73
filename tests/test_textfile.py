import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.textfile import decoded, sanitize


def decode(raw, name):
    return decoded(io.BytesIO(raw), name).read()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    text = "Café\nWendy’s\n"
    assert decode(text.replace("\n", line_end).encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_down_a_long_file_is_read(encoding):
    text = "plain\n" * 100_000 + "Café\n"
    assert decode(text.encode(encoding), "file") == text


def test_nothing_that_a_terminal_acts_on_is_left_in_plain_text():
    assert sanitize(" \x1b[31ma\x1b]8;;x\x07\tb\u202e\x9b\nc\0 ") == "a b c"


@given(st.binary(max_size=60))
def test_any_bytes_are_text_or_get_a_plain_error(raw):
    try:
        assert "\r" not in decode(raw, "file")
    except InputError as error:
        assert "not text" in str(error)
