"""One whole game, event by event. To store it anew: python -m tests.play.playthrough"""

import json
from pathlib import Path
from random import Random

from tests.support.tables import INFO, Keyboard
from trainer.bots.presets import PRESETS
from trainer.decks.category import Answer, Book, Category
from trainer.play.game import Game
from trainer.play.messages import Ask, Logged, Overruled
from trainer.play.setup import Setup
from trainer.play.simulation import as_json
from trainer.rules.used_answers import UsedAnswers

STORED = Path(__file__).with_suffix(".jsonl")


def _category(number):
    """Made up, so that no change to a built-in book changes the game."""
    answers = tuple(Answer(f"{word} {number % 30}") for word in ("red", "green", "violet", "tan"))
    book = Book(answers, wrong=(f"black {number}",))
    return Category(f"c{number}", f"Card {number}", hard=1 + number % 5, read_book=lambda: book)


def _take_part(keyboard, race, rng):
    """A player who is sometimes wrong, slow, stuck or in dispute."""
    keyboard.wait(rng.uniform(0.8, 4.5))
    move = rng.choice(["right"] * 4 + ["wrong", "own", "unlisted", "dispute", "give_up", "freeze"])
    if move in ("wrong", "dispute"):
        keyboard.say(race.category.book.wrong[0])
    elif move == "own":
        keyboard.say(race.own.book.answers[0].name)
    elif move == "unlisted":
        keyboard.say("mauve")
    while keyboard.asked:
        keyboard.wait(0.3)
        keyboard.verdict(move == "unlisted")
    if move in ("dispute", "give_up"):
        keyboard.press("overrule" if move == "dispute" else "give_up")
    elif move in ("right", "wrong", "own"):
        keyboard.type(rng.choice(race.category.book.answers).name, gap=0.1)
        keyboard.press("enter")
        while keyboard.asked:
            keyboard.verdict(False)


def _as_json(event):
    if isinstance(event, Logged):
        return {k: v for k, v in event.attempt._asdict().items() if v}
    if isinstance(event, Overruled):
        return {"overruled": event.text, "accepted": event.accepted}
    return as_json(event)


def lines():
    rng, moves = Random(3), Random(4)
    categories = tuple(map(_category, range(95)))
    setup = Setup((PRESETS["medium"], PRESETS["hard"], PRESETS["hard"]), categories)
    seats = [None, *setup.bots(rng)]
    game = Game(
        INFO, setup.table(categories[:92], 4, rng), seats, categories[92:], rng, UsedAnswers()
    )
    keyboard, race = Keyboard(game), None
    while not game.is_over:
        if game.clock.paused:
            keyboard.press("was_here")
        elif game.race and game.race is not race:
            _take_part(keyboard, race := game.race, moves)
        else:
            keyboard.until(game.next_deadline())
    return [json.dumps(_as_json(e)) for e in keyboard.events if not isinstance(e, Ask)]


if __name__ == "__main__":
    STORED.write_text("\n".join(lines()) + "\n")
