"""What is said before a game and in its pauses: how to play, the rule set and the roster."""

from collections import Counter
from collections.abc import Sequence

from trainer.history.attempt import Attempt
from trainer.play.game import Game
from trainer.ui.styled_text import BOLD, DIM, Page, paragraph, styled

_HOW = (
    "When your card's symbol matches another player's, race to {} an example of the category on "
    "THEIR card{}. The faster one wins the other's card, and the card beneath may match at once. "
    "A wrong answer costs nothing. Most cards wins."
)
_OUTCOMES = {"won": "won", "lost": "lost", "late": "lost", "gave_up": "lost"}


def _how_to_play(game: Game) -> Page:
    verbs = ("say", "") if game.input == "voice" else ("type", ", then press Enter")
    return [*paragraph(_HOW.format(*verbs)), []]


def _rule_set(game: Game) -> Page:
    rules = game.table.rules
    return [*paragraph(f"{rules.name.capitalize()} rules: {rules.explained}"), []]


def _reminders(game: Game) -> Page:
    piles = " (← or → picks a pile)" if len(game.table.draw_piles) == 2 else ""
    keys = f"Space flips on your turn{piles}. Tab gives your card up."
    if game.input == "voice":
        keys = "Your card flips itself. Say “pass” to give it up. You can type too."
    return [
        *paragraph("No repeats: each answer counts only once." if game.used else ""),
        *paragraph(f"{keys} Ctrl-O overrules the judge. ^ means Ctrl.", DIM),
        [],
    ]


def _roster(game: Game, attempts: Sequence[Attempt] | None = None) -> Page:
    record = Counter((a.opponent, _OUTCOMES.get(a.outcome)) for a in attempts or () if a.opponent)
    heading = f"   {'':7}{'habit':24}{'strong and weak':{34}}"
    page = [] if attempts is None else [styled(f"{heading}{'won–lost':>10}", DIM)]
    for character in (bot.character for bot in game.seats if bot):
        themes = f"+{' +'.join(character.strong)} -{' -'.join(character.weak)}"
        won, lost = record[character.name, "won"], record[character.name, "lost"]
        score = "" if attempts is None else f"{won}–{lost}" if won + lost else "new"
        name = styled(f"   {character.name:7}", BOLD) + styled(f"{character.style:24}")
        page.append(name + styled(f"{themes:36}", DIM) + styled(f"{score:>8}", BOLD))
    return page


def pause_page(game: Game) -> Page:
    return [*_how_to_play(game), *_rule_set(game), *_reminders(game), *_roster(game)]


def ready_page(game: Game, attempts: Sequence[Attempt], opening: str) -> Page:
    """Only what is new to this player is explained."""
    played = {attempt.kind for attempt in attempts if attempt.mode == "game"}
    return [
        *paragraph(opening or ("Ready? Here is your table." if played else "How to play"), BOLD),
        *([[]] if played else _how_to_play(game)),
        *([] if game.table.rules.name in played else _rule_set(game)),
        *_reminders(game),
        *_roster(game, attempts),
    ]
