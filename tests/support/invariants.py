"""What must hold in every game, checked from outside as it is played."""

from collections import Counter

from trainer.decks import spelling
from trainer.play.simulation import play_out
from trainer.rules.events import End, Flip, Won


def all_cards(table):
    piles = [*table.draw_piles, *table.face_up, *table.winnings, table.set_aside]
    return Counter(card for pile in [*piles, [table.wild] * bool(table.wild)] for card in pile)


def has_a_match(table):
    symbols = [pile[-1].symbol for pile in table.face_up if pile]
    through_wild = table.wild is not None and set(table.wild.symbols) <= set(symbols)
    return through_wild or len(set(symbols)) < len(symbols)


def play_checked(game):
    """Play a game of bots to its end, and return its events."""
    table, events, used = game.table, [], set()
    cards = all_cards(table)
    was_open = False
    for event in play_out(game):
        events.append(event)
        assert len(events) < 20 * cards.total(), "the game does not end"
        if isinstance(event, Flip):
            assert not was_open, "a flip while a match was open"
        elif isinstance(event, Won):
            assert all_cards(table) == cards, "cards are not conserved"
            if game.used and event.answer:
                key = spelling.key(event.answer)
                assert key not in used or game.used.is_lifted(event.category), "a repeat"
                used.add(key)
        was_open = has_a_match(table)
    assert all_cards(table) == cards and not was_open and not any(table.draw_piles)
    wins = Counter(event.seat for event in events if isinstance(event, Won))
    assert events[-1] == End([wins[seat] for seat in range(table.players)])
    return events
