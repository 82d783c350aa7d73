"""A drill as it unfolds: one prompt after another against the clock."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from math import inf
from typing import Literal, NamedTuple

from trainer.bots.bot import Plan
from trainer.decks.category import Category
from trainer.history.attempt import CheckGroup, Input, Step
from trainer.play.messages import AnswerGiven, Banned, Command
from trainer.play.race import BEAT, Race
from trainer.play.recorder import RoundInfo
from trainer.play.round import Round
from trainer.play.spotting import Scene

TIME_LIMIT = 20.0
_TO_STUDY = 4.5  # a miss and its go-to answer stay this long, unless the player moves on
COMES_BACK_AFTER = 4  # prompts
_GLANCE, _NO_MATCH_LIMIT = 1.4, 5.0  # a spotting table before its change; after it, with no match


class Prompt(NamedTuple):
    """One question of a drill."""

    category: Category
    kind: str  # as the history records it
    reason: str = ""
    needs: int = 1
    limit: float = TIME_LIMIT
    slow_after: Mapping[Input, float] | None = None  # seconds; a slower answer is a miss too
    comes_back: bool = False  # after a miss
    go_to: str = ""  # an answer shown with the prompt, to be learned
    scene: Scene | None = None
    step: Step = ""
    check_group: CheckGroup = ""

    def recalled(self, reason: str) -> "Prompt":
        """The same card, asked for once more with nothing shown."""
        return self._replace(reason=reason, go_to="", step="recall", comes_back=False)


class Drill(Round):
    """The player alone, against a time limit."""

    def __init__(
        self,
        info: RoundInfo,
        title: str,
        prompts: Iterable[Prompt],
        spare: Iterable[Prompt] = (),
    ) -> None:
        super().__init__(info)
        self.title = title
        self._prompts = deque(prompts)
        self._spare = deque(spare)  # to stand in for skipped ones
        self.done = 0
        self.added = 0  # prompts, for misses
        self.passes: list[bool] = []  # for each table with no match, whether the player passed
        self.prompt = self._prompts[0]
        # The stages of a spotting table that have no race: before the change, and with no match.
        self.stage: Literal["glance", "asking", "passed", "fooled"] = "asking"
        self._until = inf
        self._next()

    @property
    def total(self) -> int:
        return self.done + len(self._prompts) + (not self.is_over)

    @property
    def coming(self) -> list[Category]:
        return [prompt.category for prompt in (*islice(self._prompts, 1), self.prompt)]

    @property
    def asking(self) -> Category | None:
        return self.prompt.category if self.stage == "asking" and self.is_running else None

    def _next(self) -> None:
        if not self._prompts:
            self._finish()
            return
        self.prompt, self.feedback = self._prompts.popleft(), None
        if self.prompt.scene:
            self.stage = "glance"
            self._table_changed()
        else:
            self._ask()

    def _ask(self) -> None:
        self.stage = "asking"
        self._table_changed()
        prompt, scene = self.prompt, self.prompt.scene
        if scene and scene.target is None:
            return
        own = scene.after.tops[0].category if scene else None
        limit = Plan(None, prompt.limit)
        race = Race(
            len(self.races),
            prompt.category,
            own,
            limit,
            needs=prompt.needs,
            slow_after=prompt.slow_after,
        )
        self._open(race)
        facts = {"taught": prompt.go_to, "step": prompt.step, "check_group": prompt.check_group}
        self.recorder.open(race, "drill", prompt.kind, cause=scene.change if scene else "", **facts)

    def _frame_shown(self) -> None:
        self._until = self.clock.now + (_GLANCE if self.stage == "glance" else _NO_MATCH_LIMIT)

    def _deadline(self) -> float:
        return self._until

    def _move_on(self) -> None:
        if self.stage == "glance":
            self._ask()
        elif self.stage == "asking":
            self._no_match(passed=True)
        else:
            self.done += 1
            self._next()

    def _no_match(self, *, passed: bool) -> None:
        self.passes.append(passed)
        self.stage, self._until = "passed" if passed else "fooled", self.clock.now + BEAT

    def _stray_answer(self, given: AnswerGiven) -> None:
        if self.stage == "asking":
            if not given.is_pass:
                super()._stray_answer(given)
            self._no_match(passed=given.is_pass)

    def _give_up(self) -> None:
        if self.race:
            super()._give_up()
        elif self.stage == "asking":
            self._no_match(passed=True)

    def _linger(self, race: Race) -> float:
        has_lesson = race.is_miss or self.recorder.reminds(race)
        return _TO_STUDY if has_lesson and not self.prompt.check_group else BEAT

    def _command(self, command: Command) -> None:
        race = self.race
        decided = race is not None and race.result is not None
        if self.prompt.check_group and command != "go":
            return  # a skipped card would flatter its group
        if command == "ban" and not self.prompt.scene:
            self._events.append(Banned(self.prompt.category))
            self._drop(lambda prompt: True)
            self.prompt = self.prompt._replace(comes_back=False)
        if race and decided:
            if command in ("go", "skip", "ban") and not race.pending:
                self._close(race)
        elif self.prompt.scene:
            if command == "go" and self._is_deliberate(self.clock.now):
                self._give_up()
        elif race and command in ("skip", "ban"):
            race.close()
            self.race = None
            self.recorder.skip(race)
            self._drop(lambda prompt: prompt.step == "recall")
            if self._spare:
                self._prompts.append(self._spare.popleft())
            self._next()

    def _drop(self, which: Callable[[Prompt], bool]) -> None:
        """Take later prompts for the present category out."""
        category = self.prompt.category
        self._prompts = deque(p for p in self._prompts if not (p.category is category and which(p)))

    def _race_closed(self, race: Race) -> None:
        prompt = self.prompt
        if prompt.comes_back and race.is_miss:
            self._prompts.insert(COMES_BACK_AFTER, prompt.recalled("you missed it a moment ago"))
            self.added += 1
        self.done += 1
        self._next()
