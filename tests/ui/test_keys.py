"""Keys as terminals send them, read by Textual's own parser."""

import pytest
from textual._xterm_parser import XTermParser

from trainer.ui.keys import plain_name


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("\x1b[13;2u", "enter"),
        ("\n", "enter"),
        ("\x1b[127;2u", "backspace"),
        ("\x7f", "backspace"),
        ("\x1b[1089;5u", "ctrl+c"),
        ("\x1b[1097;6u", "ctrl+o"),
        ("\x1b[57442;5u", ""),  # Ctrl alone
        ("\x1b[57441;2u", ""),  # Shift alone
        ("\x1b[57358u", ""),  # Caps Lock
        ("\x17", "ctrl+w"),
        ("\x08", "ctrl+w"),  # Ctrl-Backspace in most terminals
        ("\x1b\x7f", "ctrl+w"),
        ("\x1b[127;5u", "ctrl+w"),
        ("\x1b[127;3u", "ctrl+w"),
        ("(", "left_parenthesis"),
        ("\x1b[D", "left"),
    ],
)
def test_a_key_has_one_name_however_it_is_sent(sent, name):
    parser = XTermParser()
    (event,) = [*parser.feed(sent), *parser.feed("")]
    assert plain_name(event) == name
