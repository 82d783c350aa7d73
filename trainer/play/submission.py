"""One answer from the player, and what became of it."""

from dataclasses import dataclass

from trainer.history.attempt import Input
from trainer.judge.verdict import Verdict
from trainer.play.messages import Source


@dataclass(eq=False)
class Submission:
    """An answer in a race. Its times count from the frame that showed the race."""

    text: str
    seconds: float
    source: Source = "keys"
    key_gap: float | None = None
    asked: float = 0.0  # when it went to the judge, which can be well after `seconds`
    is_pass: bool = False
    judged: Verdict | None = None  # what the judge said, before any repeat or overruling
    heard: float = 0.0  # when the verdict came, or was last overruled
    used_by: str = ""  # who gave it before, if that bars it
    overruled: bool = False

    @property
    def verdict(self) -> Verdict | None:
        """The verdict that stands."""
        verdict = self.judged
        if verdict and self.used_by:
            verdict = verdict._replace(accepted=False, reason="repeat")
        if verdict and self.overruled:
            meant = verdict.understood_as or self.text
            return Verdict(not verdict.accepted, "ruling", meant, aliases=verdict.aliases)
        return verdict

    @property
    def accepted(self) -> bool:
        return (
            self.judged is not None
            and (self.judged.accepted and not self.used_by) != self.overruled
        )

    @property
    def input(self) -> Input:
        return "voice" if self.source == "voice" else "keys"

    @property
    def gives_up(self) -> bool:
        return self.is_pass and self.judged is not None and not self.accepted

    @property
    def reason(self) -> str:
        return self.verdict.reason if self.verdict else ""

    @property
    def understood_as(self) -> str:
        return (self.verdict and self.verdict.understood_as) or self.text

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.text, self.understood_as, *(self.verdict.aliases if self.verdict else ()))
