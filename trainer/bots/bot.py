"""A bot, and its plan for one race. The plan is drawn up front, blind to the player's keys."""

from random import Random
from typing import Literal, NamedTuple

from trainer.bots import pace
from trainer.bots.cast import Character
from trainer.bots.presets import ADAPTIVE, Preset
from trainer.decks.category import Answer, Category
from trainer.rules.events import Cause
from trainer.rules.used_answers import UsedAnswers

SlipKind = Literal["own_card", "wrong", "freeze"]
_SLIP_KINDS: tuple[SlipKind, ...] = ("own_card", "wrong", "freeze")
_EASY_ANSWERS = 8
_MEAN_RANK, _COMMON = 4, 16  # in a book, which is ranked by what people say first


class Slip(NamedTuple):
    """A mistake that a bot makes in view."""

    kind: SlipKind
    text: str
    seconds: float


class Plan(NamedTuple):
    """What a bot will say in one race, and when."""

    answer: Answer | None  # None: the book is empty, and a bot invents nothing
    seconds: float
    slip: Slip | None = None


class Bot(NamedTuple):
    """A character, playing at the level of a preset."""

    character: Character
    preset: Preset

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def adapts(self) -> bool:
        return self.preset.name == ADAPTIVE

    def flip_delay(self, rng: Random) -> float:
        return self.preset.flip_seconds * self.character.flipping * (0.8 + 0.4 * rng.random())

    def plan(
        self,
        category: Category,
        own: Category | None,
        cause: Cause,
        used: UsedAnswers | None,
        rng: Random,
    ) -> Plan:
        character, preset = self
        latency, spread = preset.latency, preset.spread
        share = pace.TYPING_SHARE
        if preset.speaks:
            share = 0.0
        elif preset.typing_speed:
            share = round(min(0.7, pace.TYPICAL_KEYS / preset.typing_speed / latency), 2)
        scale = latency * pace.thinking_scale(character, spread, share)
        luck = (rng.gauss(0, spread), rng.gauss(0, spread))
        spotting, recall = pace.thinking(character, category, cause, luck)
        answer = self._recall(category, used, rng)
        if used:
            recall *= _dryness(category, used)
        keys = len(answer.name) + 1 if answer else pace.TYPICAL_KEYS
        seconds = scale * (spotting + recall) + latency * share * keys / pace.TYPICAL_KEYS
        # Only races already slower than the median go wrong, so mistakes never move the median.
        if seconds > latency and rng.random() < 2 * preset.slips:
            slip = self._slip(category, own, seconds * 0.6, rng)
            return Plan(answer, seconds + latency * (0.5 if slip.kind == "freeze" else 0.2), slip)
        return Plan(answer, seconds)

    def _recall(self, category: Category, used: UsedAnswers | None, rng: Random) -> Answer | None:
        answers = category.book.answers
        if not answers:
            return None
        # Half of all answers are among the first three or so, and only a fancy bot goes far down.
        reach = self.character.reach
        rank = int(rng.expovariate(1 / (_MEAN_RANK * reach))) % round(_COMMON * max(1, reach))
        if used:
            for step in range(len(answers)):
                if not used.is_used(answer := answers[(rank + step) % len(answers)]):
                    return answer
        return answers[rank % len(answers)]

    def _slip(self, category: Category, own: Category | None, seconds: float, rng: Random) -> Slip:
        kind = rng.choices(_SLIP_KINDS, self.character.slips)[0]
        if kind == "wrong" and category.book.wrong:
            return Slip(kind, rng.choice(category.book.wrong[:12]), seconds)
        if kind == "own_card" and own and (answer := self._recall(own, None, rng)):
            return Slip(kind, answer.name, seconds)
        return Slip("freeze", "", seconds)


def _dryness(category: Category, used: UsedAnswers) -> float:
    """How many times longer recall takes now that some of the easy answers are gone."""
    easy = category.book.answers[:_EASY_ANSWERS]
    gone = sum(1 / rank for rank, answer in enumerate(easy, 2) if used.is_used(answer))
    return 1.0 if not gone or used.is_lifted(category) else 1 + gone
