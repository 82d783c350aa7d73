"""What the player can put right once a round is over: verdicts, and the books."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainer.decks import spelling
from trainer.decks.category import Category
from trainer.play.player import Player
from trainer.play.race import Race
from trainer.play.round import Round
from trainer.play.submission import Submission


def disputed(race: Race) -> Submission | None:
    """The verdict that overruling a whole race means: a refusal before an acceptance."""
    judged = [each for each in race.submissions if each.judged]
    overruled = [each for each in judged if each.overruled]
    refused = [each for each in judged if not each.accepted and each.reason != "own_card"]
    return next(reversed(overruled or refused), race.answer)


@dataclass(frozen=True)
class Corrections:
    """Changes to a finished round's record, and to what the judge will say in later ones."""

    player: Player
    round: Round

    def overrule(self, race: Race, submission: Submission) -> None:
        self.player.remember(self.round.overrule(race, submission))

    def add_to_book(self, category: Category, answers: Iterable[str]) -> None:
        """They are right from now on, and were right in this round too."""
        for text in answers:
            self.player.library.add_answers(category, [text])
            for race, submission in self._given(category, text):
                if not submission.accepted and not submission.used_by:
                    self.overrule(race, submission)
            self.player.rulings.rule(category.key, text, None)

    def make_go_to(self, race: Race, submission: Submission | None) -> str:
        """The answer as it will be shown; empty if the judge would not accept it next time."""
        if submission is None or submission.verdict is None or not submission.accepted:
            return ""
        if submission.reason == "doubt" or (submission.overruled and submission.input == "voice"):
            return ""
        go_to = self.player.go_tos.choose(race.category, submission.text, submission.verdict)
        self.round.recorder.forget_go_tos()
        return go_to

    def is_in_book(self, race: Race, submission: Submission) -> bool:
        added = self.player.library.added_answers(race.category)
        return spelling.answer_key(submission.text) in map(spelling.answer_key, added)

    def guesses(self) -> list[tuple[Race, Submission]]:
        """The verdicts that the model only guessed, and that the player has not settled."""
        return [
            (race, each)
            for race in self.round.recorder.attempts
            for each in race.submissions
            if each.verdict and each.verdict.guess and not self.is_in_book(race, each)
            if not self.player.rulings.find(race.category.key, each.text)
        ]

    def settle_guess(self, race: Race, submission: Submission, is_right: bool) -> None:
        if is_right:
            self.add_to_book(race.category, [submission.text])
            return
        if submission.accepted:
            self.overrule(race, submission)
        self.player.rulings.rule(race.category.key, submission.text, False)

    def _given(self, category: Category, text: str) -> list[tuple[Race, Submission]]:
        forms = set(spelling.forms(text))
        return [
            (race, each)
            for race in self.round.recorder.attempts
            for each in race.submissions
            if race.category.key == category.key and not forms.isdisjoint(spelling.forms(each.text))
        ]
