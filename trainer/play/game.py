"""A game as it unfolds: flips, face-offs and tie-breakers. Bots propose; this applies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import inf
from random import Random

from trainer.bots.bot import Bot, Plan
from trainer.decks.category import Category
from trainer.history.attempt import Attempt, Input
from trainer.play.clock import DUE
from trainer.play.duel import SHOWN_FOR, Duel
from trainer.play.messages import AnswerGiven, Command
from trainer.play.race import YOU, Race
from trainer.play.recorder import RoundInfo
from trainer.play.round import Feedback, Round
from trainer.rules.cards import Card
from trainer.rules.events import Cause, End, Flip, Start, Tie, Won
from trainer.rules.table import Table
from trainer.rules.used_answers import UsedAnswers

# Seconds until the player's card flips itself. Any longer, and they could prepare at leisure.
_FLIP_WITHIN = {"keys": 2.0, "voice": 1.2}
_MOST_TIE_BREAKERS = 3
_PILES = {"go": None, "left": 0, "right": 1}

EvenLatency = Callable[[Iterable[Attempt], Input], float]


class Game(Round):
    """The player and some bots at a table, or only bots."""

    def __init__(
        self,
        info: RoundInfo,
        table: Table,
        seats: Sequence[Bot | None],  # None is the player
        outside: Sequence[Category],  # tie-breakers, for when the draw piles have none
        rng: Random,
        used: UsedAnswers | None = None,
        even_latency: EvenLatency | None = None,  # sets adaptive bots from this game's attempts
    ) -> None:
        super().__init__(info)
        self.table = table
        self.seats = list(seats)
        self.used = used
        self.has_player = None in self.seats
        self.duel: Duel | None = None
        self.tie_breakers: list[Category] = []  # of the face-off in progress
        self.last_flip: Flip | None = None
        self.last_won: Won | None = None  # since the last flip
        self._outside = outside
        self._rng = rng
        self._even_latency = even_latency
        self._in_view_since = [0.0] * table.players
        self._flip_at = inf
        self._events.append(Start(table.rules.name, table.players, table.cards_left))

    def name(self, seat: int) -> str:
        bot = self.seats[seat]
        return bot.name if bot else YOU

    @property
    def duel_elapsed(self) -> float:
        return 0.0 if self.awaits_frame else self.clock.now - self.shown_at + DUE

    @property
    def coming(self) -> list[Category]:
        tops = (self.table.top(seat) for seat, bot in enumerate(self.seats) if bot)
        return [*(card.category for card in tops if card), *self.tie_breakers]

    def _frame_shown(self) -> None:
        if self.table.is_over:
            self._flip_at = self.clock.now + 1.0  # a last look at the table
        elif self.table.face_off is None:
            bot = self.seats[self.table.turn]
            wait = bot.flip_delay(self._rng) if bot else _FLIP_WITHIN[self.input]
            self._flip_at = self.clock.now + wait

    def _deadline(self) -> float:
        if self.duel is None:
            return self._flip_at
        watched = self.duel.next_moment(self.duel_elapsed) if self.has_player else SHOWN_FOR
        return self.shown_at + watched

    def _move_on(self) -> None:
        if self.duel:
            if self.duel_elapsed >= SHOWN_FOR:
                self._close_duel(self.duel)
        elif self.table.is_over:
            self._events.append(End(self.table.scores))
            self._finish()
        else:
            self._flip(None)

    def _command(self, command: Command) -> None:
        if command not in _PILES or self.seats[self.table.turn] or not self.table.cards_left:
            return
        if self.table.face_off is None:
            self._flip(_PILES[command])
        elif self.race and self.race.result is None:
            self.feedback = Feedback("match_open")

    def _flip(self, pile: int | None) -> None:
        flip = self.table.flip(pile)
        self.last_flip, self.last_won = flip, None
        self._events.append(flip)
        if isinstance(flip.card, Card):
            self._in_view_since[flip.seat] = self.clock.now
        if self.feedback and self.feedback.kind != "answer":
            self.feedback = None
        self._look()

    def _look(self) -> None:
        """Start the face-off that the table now shows, if it shows one."""
        self._table_changed()
        if face_off := self.table.face_off:
            self._events.append(face_off)
            one, other = face_off.seats
            self._start({one: self._showing(other), other: self._showing(one)}, face_off.cause)

    def _showing(self, seat: int) -> Category:
        return self.table.face_up[seat][-1].category

    def _start(self, prompts: dict[int, Category], cause: Cause) -> None:
        last_chance = len(self.tie_breakers) >= _MOST_TIE_BREAKERS
        window = None if last_chance else self.table.rules.tie_window
        bots = {seat: bot for seat in prompts if (bot := self._adapted(seat))}
        plans = {}
        for seat, bot in bots.items():
            own = None if cause == "tie" else self._showing(seat)
            plans[seat] = bot.plan(prompts[seat], own, cause, self.used, self._rng)
        if len(plans) == 2:
            self.duel = Duel.of(plans, window, self._rng)
            return
        ((seat, bot),) = bots.items()
        mine = sum(prompts) - seat
        in_view = 0.0 if cause == "tie" else self.clock.now - self._in_view_since[seat]
        own, coin = self._showing(mine), self._rng.random() < 0.5
        race = Race(
            len(self.races), prompts[mine], own, plans[seat], bot, window, coin, 1, self.used
        )
        self._open(race)
        self.recorder.open(
            race,
            "game",
            self.table.rules.name,
            difficulty=bot.preset.name,
            opponent=bot.name,
            opponent_latency_ms=round(bot.preset.latency * 1000),
            opponent_ms=round(plans[seat].seconds * 1000),
            cause=cause,
            in_view_ms=round(in_view * 1000),
        )

    def _adapted(self, seat: int) -> Bot | None:
        bot = self.seats[seat]
        if bot is None:
            return None
        preset = bot.preset.spoken if self.input == "voice" else bot.preset
        if self._even_latency and bot.adapts:
            latency = self._even_latency(self.recorder.attempts.values(), self.input)
            preset = replace(preset, latency=latency)
        return bot._replace(preset=preset)

    def _stray_answer(self, given: AnswerGiven) -> None:
        if given.source != "voice":  # talk between face-offs costs nothing
            super()._stray_answer(given)

    def _close_duel(self, duel: Duel) -> None:
        self.duel = None
        for seat, plan in duel.plans.items():
            if duel.winner in (None, seat):
                self._use_up(plan, seat)
        if duel.winner is None:
            self._break_tie()
        else:
            self._award_bot(duel.winner, duel.plans[duel.winner])

    def _race_closed(self, race: Race) -> None:
        assert self.table.face_off
        mine = self.seats.index(None)
        theirs = sum(self.table.face_off.seats) - mine
        result = race.result
        if result in ("lost", "tied"):
            self._use_up(race.plan, theirs)
        if self.used and race.answer:
            self.used.add(race.answer.spellings, YOU)
        if result == "tied":
            self._break_tie()
        elif result == "won" and race.answer:
            self._award(mine, race.answer.understood_as, race.answer.seconds)
        elif result == "gave_up":
            self._award(theirs, None, race.gave_up)
        else:
            self._award_bot(theirs, race.plan)

    def _use_up(self, plan: Plan, seat: int) -> None:
        if self.used and plan.answer:
            self.used.add(plan.answer.spellings, self.name(seat))

    def _award_bot(self, seat: int, plan: Plan) -> None:
        self._award(seat, plan.answer.name if plan.answer else None, plan.seconds)

    def _award(self, seat: int, answer: str | None, seconds: float) -> None:
        assert self.table.face_off
        loser = sum(self.table.face_off.seats) - seat
        card = self.table.settle(seat)
        self.last_won = Won(seat, loser, card.category, answer, round(seconds * 1000))
        self._events.append(self.last_won)
        self._in_view_since[loser] = self.clock.now
        self.tie_breakers = []
        self._look()

    def _break_tie(self) -> None:
        assert self.table.face_off
        category = self.table.flip_tie_breaker(self.tie_breakers, self._rng)
        if category is None:
            category = self._rng.choice([c for c in self._outside if c not in self.tie_breakers])
        self.tie_breakers.append(category)
        self._events.append(Tie(category))
        self._table_changed()
        self._start(dict.fromkeys(self.table.face_off.seats, category), "tie")
