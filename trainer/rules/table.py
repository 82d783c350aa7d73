"""The cards on the table, and the moves that change them."""

from collections.abc import Collection
from random import Random

from trainer.decks.category import Category
from trainer.rules.cards import Card, Wild
from trainer.rules.events import Cause, FaceOff, Flip
from trainer.rules.rule_sets import Pile, RuleSet


class IllegalMoveError(Exception):
    """The rules do not allow this now."""


class Table:
    """Seats count from 0, clockwise. The top of a pile is the end of its list."""

    def __init__(self, rules: RuleSet, pack: Pile, players: int, rng: Random) -> None:
        if not 3 <= players <= 6:
            raise ValueError("a table seats 3 to 6")
        self.rules = rules
        self.players = players
        self.turn = rng.randrange(players)
        self.draw_piles = rules.deal(pack, players, self.turn, rng)
        self.face_up: list[list[Card]] = [[] for _ in range(players)]
        self.winnings: list[list[Card]] = [[] for _ in range(players)]
        self.wild: Wild | None = None
        self.set_aside: list[Wild] = []
        self.face_off: FaceOff | None = None

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.draw_piles))

    @property
    def is_over(self) -> bool:
        return self.face_off is None and not any(self.draw_piles)

    @property
    def scores(self) -> list[int]:
        return [len(cards) for cards in self.winnings]

    @property
    def winners(self) -> list[int]:
        scores = self.scores
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def top(self, seat: int) -> Card | None:
        return self.face_up[seat][-1] if self.face_up[seat] else None

    def neighbors(self, seat: int) -> tuple[int, int]:
        return (seat + 1) % self.players, (seat - 1) % self.players

    def flip(self, pile: int | None = None) -> Flip:
        """The player in turn draws: from the pile that they chose if they can, else the fullest."""
        if self.face_off or not any(self.draw_piles):
            raise IllegalMoveError("no flip during a face-off, or with no card left")
        seat = self.turn
        piles = self.rules.piles_for(self, seat)
        chosen = piles[pile] if pile is not None and pile < len(piles) else None
        card = (chosen or max(piles, key=len)).pop()
        if isinstance(card, Wild):
            self.rules.play_wild(self, seat, card)
            self.face_off = self.face_off or self._find_match(seat, "wild")
        else:
            self.face_up[seat].append(card)
            self.face_off = self._find_match(seat, "flip")
            self.pass_turn()
        return Flip(seat, card)

    def pass_turn(self) -> None:
        for _ in range(self.players):
            self.turn = (self.turn + 1) % self.players
            if any(self.rules.piles_for(self, self.turn)):
                return

    def force_face_off(self, one: int, other: int) -> None:
        self.face_off = FaceOff((one, other), "wild")

    def settle(self, winner: int) -> Card:
        """The winner takes the loser's top card, which may uncover a cascade."""
        if self.face_off is None or winner not in self.face_off.seats:
            raise IllegalMoveError("only a player in the face-off can win it")
        loser = sum(self.face_off.seats) - winner
        card = self.face_up[loser].pop()
        self.winnings[winner].append(card)
        self.face_off = self._find_match(loser, "cascade")
        if self.face_off and loser not in self.face_off.seats:  # the winner's card matched several
            self.face_off = self._find_match(winner, "cascade")
        return card

    def _find_match(self, start: int, cause: Cause) -> FaceOff | None:
        """The first match clockwise from the seat whose card changed."""
        # An empty seat stands for itself, and so matches nothing.
        symbols = [pile[-1].symbol if pile else seat for seat, pile in enumerate(self.face_up)]
        through_wild = symbols
        if self.wild and self.wild.symbols[1] in symbols:
            one, other = self.wild.symbols
            through_wild = [one if symbol == other else symbol for symbol in symbols]
        if len(set(through_wild)) == self.players:
            return None
        clockwise = (*range(start, self.players), *range(start))
        first = next(seat for seat in clockwise if through_wild.count(through_wild[seat]) > 1)
        second = next(s for s in clockwise if s != first and through_wild[s] == through_wild[first])
        is_wild = cause == "flip" and symbols[first] != symbols[second]
        return FaceOff((first, second), "wild" if is_wild else cause)

    def flip_tie_breaker(self, used: Collection[Category], rng: Random) -> Category | None:
        """The next category in a draw pile. Its card is shuffled back, so none goes missing."""
        for pile in sorted(self.draw_piles, key=len, reverse=True):
            for card in reversed(pile):
                if isinstance(card, Card) and card.category not in used:
                    rng.shuffle(pile)
                    return card.category
        return None
