"""A game, drawn. Unless hints are on, nothing here gives the player's own match away."""

from trainer.bots.bot import Plan, Slip
from trainer.play.game import Game
from trainer.play.race import Race
from trainer.rules.cards import Wild
from trainer.ui import cards
from trainer.ui.seats import Seat, around
from trainer.ui.styled_text import (
    BAD,
    BOLD,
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
    paragraph,
    quoted,
    seconds,
    side_by_side,
    styled,
)

_SLIPS = {"own_card": "{}… own card!", "wrong": "{}… no, wait", "freeze": "um… er…"}


class GameView:
    placeholder = "type an answer, then Enter"
    keys = key_rail(
        ("Space", "flip"),
        ("Tab", "give card up"),
        ("^O", "overrule"),
        ("^P", "pause"),
        ("F1", "help"),
        ("^C", "quit"),
    )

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

    def help(self) -> Page:
        game = self._game
        piles = " (← or → picks a pile)" if len(game.table.draw_piles) == 2 else ""
        page = [
            *paragraph(
                "Take turns flipping cards. When your card's symbol matches another player's, "
                "race to type an example of the category on THEIR card, then press Enter. "
                "The faster one wins the other's card, and the card beneath may match at once. "
                "A wrong answer costs nothing. Most cards wins."
            ),
            [],
            *paragraph(game.table.rules.wild_rule),
            *paragraph("No repeats: each answer counts only once." if game.used else ""),
            [],
            *paragraph(
                f"Space flips on your turn{piles}. Tab gives your card up. "
                "Ctrl-O overrules the judge. ^ means Ctrl.",
                DIM,
            ),
            [],
        ]
        for character in (bot.character for bot in game.seats if bot):
            themes = f"+{' +'.join(character.strong)}  -{' -'.join(character.weak)}"
            page.append(
                styled(f"   {character.name:7}", BOLD)
                + styled(f"{character.style:25}")
                + styled(themes, DIM)
            )
        return page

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
            if bot is None and in_turn and not is_open:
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
        wild = table.wild or (flipped if isinstance(flipped, Wild) else None)
        centre = cards.wild_face(wild) if wild else [fit([], 24)] * cards.SYMBOL_HEIGHT
        if len(table.draw_piles) == table.players:
            return centre
        gap = [styled("    ")] * cards.SYMBOL_HEIGHT
        left, right = map(cards.draw_pile, map(len, table.draw_piles), "←→")
        return side_by_side(left, gap, centre, gap, right)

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
            return self._keep(f" You give your card to {name}.{could_have_said(race)}", "lost")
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


def could_have_said(race: Race) -> str:
    hints = race.category.hints()
    return f" You could have said: {', '.join(hints)}" if hints else ""


def _with(plan: Plan) -> str:
    return f" with {quoted(plan.answer.name)}" if plan.answer else ""


def _answer(plan: Plan) -> Line:
    return styled(f"{quoted(plan.answer.name, 23)}!" if plan.answer else "has an answer!", GOLD)


def _slip(slip: Slip) -> Line:
    return styled(_SLIPS[slip.kind].format(quoted(slip.text, 13)), BAD)
