"""The regulars at the table. Each has habits that a player can learn and use."""

from typing import NamedTuple


class Character(NamedTuple):
    """One bot's habits."""

    name: str
    style: str
    strong: tuple[str, ...]  # themes
    weak: tuple[str, ...]
    steadiness: float = 1.0  # divides the spread of recall times
    wild_spotting: float = 1.7  # how many times longer a match through a wild takes to see
    cascade_spotting: float = 1.5
    slips: tuple[float, float, float] = (1, 1, 1)  # own card : wrong answer : freeze
    reach: float = 1.0  # how far down the book its answers come from
    flipping: float = 1.0  # times the preset's pause before a flip


CAST = (
    Character("Ada", "steady; slow on wilds", ("Science", "Wordplay"), ("Sports", "Screen"),
              steadiness=1.5, wild_spotting=3.2),
    Character("Bruno", "answers his own card", ("Food", "Sports"), ("Places", "Wordplay"),
              slips=(8, 1, 1), flipping=0.8),
    Character("Cleo", "lightning or frozen", ("Screen", "Music"), ("Home", "Science"),
              steadiness=0.75, slips=(1, 1, 8)),
    Character("Dev", "blurts wrong answers", ("Games", "Brands"), ("Nature", "Style"),
              slips=(1, 8, 1), flipping=0.8),
    Character("Edith", "naps through cascades", ("Nature", "Home"), ("Screen", "Games"),
              cascade_spotting=3.2, flipping=1.25),
    Character("Farid", "fancy answers, rushes", ("Places", "People"), ("Food", "Body"),
              reach=4.0, slips=(1, 3, 1), flipping=0.7),
    Character("Greta", "pounces on wilds", ("Animals", "Body"), ("Brands", "People"),
              wild_spotting=1.1, cascade_spotting=2.0),
    Character("Hugo", "plain answers, no hurry", ("Transport", "Life"), ("Music", "Stories"),
              steadiness=1.25, reach=0.3, flipping=1.3),
    Character("Imani", "pounces on cascades", ("Stories", "Style"), ("Transport", "Animals"),
              wild_spotting=2.3, cascade_spotting=1.1),
)  # fmt: skip
