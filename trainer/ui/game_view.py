"""A game, drawn. Unless hints are on, nothing here gives the player's own match away."""

from trainer.bots.bot import Plan, Slip
from trainer.play.game import Game
from trainer.play.race import YOU, Race
from trainer.rules.cards import Wild
from trainer.ui import cards
from trainer.ui.feedback import go_to_words
from trainer.ui.game_help import pause_page
from trainer.ui.seats import Seat, around
from trainer.ui.styled_text import (
    BAD,
    DIM,
    FELT,
    GOLD,
    GOOD,
    RAIL,
    RAIL_BOLD,
    Line,
    Page,
    counted,
    fit,
    key_rail,
    quoted,
    seconds,
    side_by_side,
    styled,
)

_SLIPS = {"own_card": "{}… own card!", "wrong": "{}… no, wait", "freeze": "um… er…"}


class GameView:
    """A game's table, news and keys, as lines."""

    def __init__(self, game: Game, hints: bool) -> None:
        self._game = game
        self._hints = hints
        self._last_news = ""

    def title(self) -> Line:
        game = self._game
        levels = dict.fromkeys(bot.preset.name for bot in game.seats if bot)
        facts = [game.table.rules.name, *(["no repeats"] if game.used else []), "/".join(levels)]
        facts.append(f"{counted(game.table.cards_left, 'card')} left")
        return styled("anomia-train", RAIL_BOLD) + styled(
            "".join(f" · {fact}" for fact in facts), RAIL
        )

    @property
    def keys(self) -> Line:
        own = [("Space", "flip"), ("Tab", "give card up")]
        if self._game.input == "voice":
            own = [("“pass” or Tab", "give card up")]
        return key_rail(*own, ("^O", "overrule"), ("Esc", "pause, help"), ("^C", "quit"))

    def help(self) -> Page:
        return pause_page(self._game)

    def lesson(self) -> Line:
        """The card of the latest loss and its go-to answer, until the player's next result."""
        game = self._game
        race = next((race for race in reversed(game.races) if race.result), None)
        if race is None or not (race.is_miss or game.recorder.reminds(race)):
            return []
        if not race.is_miss:
            go_to = go_to_words(game.recorder.go_tos(race))
            is_asked_again = game.race not in (None, race) and game.asking is race.category
            return (
                [] if is_asked_again else styled(f" Quicker for {race.category.name}: {go_to}", DIM)
            )
        # The answer is held back while it could be copied into a race.
        is_open = game.race is not None and game.race.category is race.category
        is_busy = game.race is not race or bool(game.line.text) or race.is_hearing
        go_to = "" if is_open and is_busy else go_to_words(game.recorder.go_tos(race))
        words = f" You needed {race.category.name}" + (f": {go_to}" if go_to else ".")
        return styled(words, DIM if race.is_closed else GOLD)

    def board(self) -> Page:
        game, says, news = self._game, self._speech(), self._news()
        table = game.table
        is_open = table.face_off is not None and bool(game.duel or game.tie_breakers or news)
        lit = table.face_off.seats if table.face_off and is_open else ()
        seats = []
        for seat, bot in enumerate(game.seats):
            piles = f" pile {len(table.face_up[seat])} "
            if len(table.draw_piles) == table.players:
                piles = f" draw {len(table.draw_piles[seat])} ·{piles}"
            in_turn = seat == table.turn and table.cards_left > 0
            idle = styled(bot.character.style, DIM) if bot else []
            if bot is None and in_turn and not is_open and game.input == "keys":
                idle = styled("your flip: Space", GOLD)
            score, said = f" {len(table.winnings[seat])} won ", says.get(seat, idle)
            seats.append(
                Seat(game.name(seat), table.top(seat), score, piles, said, in_turn, seat in lit)
            )
        return [*around(seats, self._middle()), news or styled(self._last_news, DIM)]

    def _middle(self) -> Page:
        game, table = self._game, self._game.table
        if game.tie_breakers:
            return cards.label(f"TIE-BREAKER: {game.tie_breakers[-1].name}", 44)
        flipped = game.last_flip.card if game.last_flip else None
        centre = [fit([], 24)] * cards.SYMBOL_HEIGHT
        if table.wild:
            centre = cards.wild_face(table.wild)
        elif game.last_flip and isinstance(flipped, Wild) and not game.last_won:
            centre = cards.label(self._who_faces_whom(game.last_flip.seat), 30)
        if len(table.draw_piles) == table.players:
            return centre
        gap = [styled("    ")] * cards.SYMBOL_HEIGHT
        left, right = map(cards.draw_pile, map(len, table.draw_piles), "←→")
        return side_by_side(left, gap, centre, gap, right)

    def _who_faces_whom(self, flipper: int) -> str:
        game = self._game
        one, other = map(game.name, sorted(game.table.neighbors(flipper)))
        if game.table.face_off:
            return f"WILD: {one} {'face' if one == YOU else 'faces'} {other}!"
        return f"WILD, but no face-off: {one} and {other} do not both have a card."

    def _opponent(self) -> int:
        face_off = self._game.table.face_off
        return sum(face_off.seats) if face_off else 0  # the player's seat is 0

    def _speech(self) -> dict[int, Line]:
        game = self._game
        if duel := game.duel:
            says = {seat: _slip(slip) for seat, slip in duel.slips(game.duel_elapsed).items()}
            if duel.is_decided(game.duel_elapsed):
                says |= {s: _answer(p) for s, p in duel.plans.items() if duel.winner in (s, None)}
            return says
        if race := game.race:
            result, slip = race.result, race.plan.slip
            if result in ("lost", "tied"):
                return {self._opponent(): _answer(race.plan)}
            if result is None and slip and race.elapsed >= slip.seconds:
                return {self._opponent(): _slip(slip)}
        return {}

    def _news(self) -> Line:
        game = self._game
        if duel := game.duel:
            one, other = map(game.name, duel.plans)
            if not duel.is_decided(game.duel_elapsed):
                return styled(f" {one} and {other} face off…")
            if duel.winner is None:
                return styled(f" {one} and {other} tie!")
            loser = sum(duel.plans) - duel.winner
            plan, lead = duel.plans[duel.winner], duel.plans[loser].seconds
            words = f"{game.name(duel.winner)} beats {game.name(loser)}{_with(plan)}"
            return self._keep(f" {words}, by {seconds(lead - plan.seconds)}.", "other")
        return self._race_news(game.race) if game.race else []

    def _race_news(self, race: Race) -> Line:
        game, answer, theirs = self._game, race.answer, race.plan.seconds
        name, result = game.name(self._opponent()), race.result
        if result is None:
            hint = f" Face-off with {name}! Your category: {race.category.name}"
            return styled(hint, GOLD) if self._hints or game.tie_breakers else []
        if result == "tied":
            return styled(f" A tie with {name}! A third card decides it.", GOLD)
        if result == "gave_up":
            return self._keep(f" You give your card to {name}.", "lost")
        if result == "won" and answer:
            words = (
                f"You beat {name} with {quoted(answer.understood_as)} in {seconds(answer.seconds)}"
            )
            return self._keep(f" {words}, by {seconds(theirs - answer.seconds)}.", "won")
        words = f" {name} beats you{_with(race.plan)} in {seconds(theirs)}"
        if answer:
            return self._keep(f"{words}, by {seconds(answer.seconds - theirs)}.", "lost")
        return self._keep(f"{words}.", "lost")

    def _keep(self, words: str, kind: str) -> Line:
        """A result stays on, dimmed, until the next one."""
        self._last_news = words
        return styled(words, {"won": GOOD, "lost": BAD}.get(kind, FELT))


def _with(plan: Plan) -> str:
    return f" with {quoted(plan.answer.name)}" if plan.answer else ""


def _answer(plan: Plan) -> Line:
    return styled(f"{quoted(plan.answer.name, 23)}!" if plan.answer else "has an answer!", GOLD)


def _slip(slip: Slip) -> Line:
    return styled(_SLIPS[slip.kind].format(quoted(slip.text, 13)), BAD)
