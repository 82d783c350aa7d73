from tests.play import playthrough


def test_a_seeded_game_plays_out_as_it_was_stored():
    assert playthrough.lines() == playthrough.STORED.read_text().splitlines()
