import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.bots.presets import PRESETS, RANGES
from trainer.errors import InputError
from trainer.settings import Settings, parse_settings, read_settings
from trainer.storage import write_whole

TEXT = """[play]
difficulty = "Grandma"
bots = 4
decks = "kids"

[bots]
spread = 0.8

[presets.grandma]
latency = 9.5
slip_rate = 0.2

[presets.hard]
spread = 0.1
"""


def parse(text):
    return parse_settings(text, "settings.toml", Settings())


def test_with_no_file_the_defaults_hold(home):
    assert read_settings(home) == Settings()


def test_a_player_can_save_defaults_and_presets():
    saved = parse(TEXT)
    assert (saved.difficulty, saved.bots, saved.decks) == ("grandma", 4, ("kids",))
    grandma, hard = saved.preset("GRANDMA"), saved.preset("hard")
    assert (grandma.latency, grandma.slip_rate, grandma.spread) == (9.5, 0.2, 0.8)
    assert (hard.latency, hard.spread) == (PRESETS["hard"].latency, 0.1)


def test_a_profile_overrides_the_household_key_by_key(home):
    write_whole(home / "settings.toml", TEXT.encode())
    write_whole(home / "sam/settings.toml", b"[play]\nbots = 2\n[presets.grandma]\nspread = 2")
    saved = read_settings(home, home / "sam")
    assert (saved.bots, saved.decks) == (2, ("kids",))
    assert (saved.preset("grandma").latency, saved.preset("grandma").spread) == (9.5, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_pasted_from_a_page_and_saved_on_windows_is_read(home, encoding):
    text = TEXT.replace("\n", "\r\n").replace(" = ", "\xa0= ")
    write_whole(home / "settings.toml", text.encode(encoding))
    assert read_settings(home) == parse(TEXT)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[play]\nbots = 9", "play.bots must be a whole number from 2 to 5, not 9"),
        ("[play]\nbots = true", "play.bots must be a whole number from 2 to 5"),
        ("[play]\ncards = 10", "play.cards must be a whole number from 30 up"),
        ("[play]\nhints = 'yes'", "play.hints must be true or false"),
        ("[play]\nrules = 'mine'", "play.rules must be one of classic, neighbors"),
        ("[play]\ndifficulty = 3", "play.difficulty must be one of easy"),
        ("[play]\ndecks = [1]", "play.decks must be a list of names"),
        ("[play]\nno-repeats = true", 'Did you mean "play.no_repeats"'),
        ("bots = 4", r"bots belongs in a section. Put the line \[play\]"),
        ("[bots]\nspread = nan", "bots.spread must be a number from 0 to 2"),
        ("[presets.slow]\nlatency = 61", "presets.slow.latency must be a number from 1 to 60"),
        ("[presets.slow]\nspread = 1", "presets.slow.latency is missing"),
        ("[presets.5]\nlatency = 5", "presets.5 needs a name"),
        ("[play]\ndifficulty = easy", "not valid TOML.*line 2"),
    ],
)
def test_a_bad_value_names_the_key_and_its_range(text, message):
    with pytest.raises(InputError, match=f"^settings.toml.*{message}"):
        parse(text)


def test_a_bad_file_stops_a_game_with_one_line(cli, home):
    write_whole(home / "settings.toml", b"[play]\nbots = 9")
    code, _, err = cli("play")
    assert code == 2 and "play.bots" in err and err.count("\n") == 1


SECTIONS = ["", "[play]", "[bots]", "[presets]", "[presets.x]", "[presets.adaptive]", "[[play]]"]
KEYS = ["difficulty", "bots", "rules", "no_repeats", "decks", "cards", "hints", "x", *RANGES]
VALUES = [
    "3",
    "0.4",
    "inf",
    "true",
    "'x'",
    "'easy'",
    "[]",
    "[[]]",
    "{}",
    "2026-01-01",
    "0x" + "f" * 4000,
]
ENTRY = st.tuples(
    st.sampled_from(SECTIONS), st.sampled_from(KEYS), st.sampled_from(VALUES) | st.text(max_size=4)
)


@settings(max_examples=300)
@given(st.lists(ENTRY, max_size=3))
def test_any_file_gives_usable_settings_or_a_plain_error(entries):
    try:
        saved = parse("".join(f"{section}\n{key} = {value}\n" for section, key, value in entries))
    except InputError as error:
        assert str(error).startswith("settings.toml")
    else:
        assert 2 <= saved.bots <= 5 and 1 <= saved.preset(saved.difficulty).latency <= 60
