"""A drill, drawn."""

from math import inf

from trainer.bots.cast import CAST
from trainer.play.drill import Drill
from trainer.play.race import Race
from trainer.play.spotting import Scene
from trainer.ui import cards
from trainer.ui.feedback import go_to_words
from trainer.ui.seats import Seat, around
from trainer.ui.styled_text import (
    BAD,
    BOLD,
    DIM,
    GOLD,
    GOOD,
    RAIL,
    RAIL_BOLD,
    Line,
    Page,
    centered,
    fit,
    key_rail,
    padded,
    paragraph,
    seconds,
    styled,
)

_CLOCK_WIDTH = 46
_HELP = {
    "spot": "A table shows, then one thing on it changes. If your card now matches another, by "
    "its symbol or through the wild, {give} an example of THEIR category{enter}. If not, {no}. "
    "Now and then a lone card times your recall without the spotting.",
    "variety": "{Give} several different examples of each category before the time runs out.",
    "daily": "Five minutes: go-to answers for your weak spots, today's reviews, then a short game. "
    "{Give} an example of each category{enter}.",
    "check": "Two minutes with no hints. Some of these cards you have trained, and the others were "
    "just as weak but were left alone. {Give} an example of each as fast as you can{enter}.",
}
_PLAIN_HELP = (
    "{Give} an example of each category as fast as you can{enter}. "
    "A miss shows your go-to answer, and comes back a little later."
)
_WORDS = {
    "keys": {"give": "type", "Give": "Type", "enter": ", and press Enter", "no": "press Space"},
    "voice": {"give": "say", "Give": "Say", "enter": "", "no": "say “pass”"},
}


class DrillView:
    """A drill's card, clock and keys, as lines."""

    def __init__(self, drill: Drill) -> None:
        self._drill = drill
        self._kind = drill.prompt.kind

    @property
    def keys(self) -> Line:
        own = [("Tab", "don't know"), ("^N", "skip"), ("^X", "ban")]
        own = {"spot": [("Space", "no match")], "check": own[:1]}.get(self._kind, own)
        return key_rail(*own, ("^O", "overrule"), ("Esc", "pause, help"), ("^C", "quit"))

    def title(self) -> Line:
        drill = self._drill
        place = f" · {min(drill.done + 1, drill.total)} of {drill.total}"
        if drill.added:
            place += f" ({drill.total - drill.added}, and {drill.added} more for misses)"
        return styled(drill.title, RAIL_BOLD) + styled(place, RAIL)

    def help(self) -> Page:
        input = self._drill.input
        keys = f"{'“Pass” or Tab' if input == 'voice' else 'Tab'} says that you don't know. "
        if self._kind != "check":
            keys += "Ctrl-N skips a category and Ctrl-X bans it for good. "
        keys += "Ctrl-O overrules the judge. ^ means Ctrl."
        page = paragraph(_HELP.get(self._kind, _PLAIN_HELP).format_map(_WORDS[input]))
        return page if self._kind == "spot" else [*page, [], *paragraph(keys, DIM)]

    def board(self) -> Page:
        prompt, race = self._drill.prompt, self._drill.race
        if prompt.scene:
            return self._table(prompt.scene)
        card = cards.framed(
            cards.label(prompt.category.name, 44), ([], f" {prompt.category.theme} "), ""
        )
        page = [
            [],
            [],
            *(fit(line, align="center") for line in card),
            centered(prompt.reason, DIM),
            [],
        ]
        if race:
            page += [self._clock(race), []]
            if prompt.go_to:
                page.append(centered(f"Your go-to answer: {prompt.go_to}", GOLD))
                verb = _WORDS[self._drill.input]["Give"]
                page += [] if race.result else [centered(f"{verb} it, to make it stick.", DIM)]
            if race.needs > 1:
                given = ", ".join(each.understood_as for each in race.accepted)
                count = f"{len(race.accepted)} of {race.needs} different answers"
                page += [centered(count, BOLD), centered(given, GOOD)]
            page += self._result(race)
        return padded(page, 19)

    def _clock(self, race: Race) -> Line:
        stopped = race.answer.seconds if race.answer else race.gave_up
        elapsed = min(race.elapsed, stopped)
        left = round(_CLOCK_WIDTH * max(0.0, 1 - elapsed / race.plan.seconds))
        return centered("█" * left + "░" * (_CLOCK_WIDTH - left), DIM)

    def _result(self, race: Race) -> Page:
        drill = self._drill
        if race.result is None:
            return []
        time = seconds(race.answer.seconds) if race.answer and not race.untimed else "not timed"
        missing = "Out of time" if race.gave_up == inf else "No answer"
        page = [centered(f"{time}: slow for you" if race.answer else missing, BAD)]
        if not race.is_miss:
            page = [centered(f"✓ {time}", GOOD)]
            if not drill.recorder.reminds(race):
                return page
        if go_tos := drill.recorder.go_tos(race):
            page.append(centered(f"Next time, {go_to_words(go_tos)}", GOLD))
        given = {*go_tos, *(each.understood_as for each in race.accepted)}
        if race.needs > 1 and (more := [h for h in race.category.hints(8) if h not in given][:4]):
            page.append(centered(f"Also: {', '.join(more)}"))
        return [*page, centered("Enter goes on", DIM)]

    def _table(self, scene: Scene) -> Page:
        drill, race = self._drill, self._drill.race
        layout = scene.before if drill.stage == "glance" else scene.after
        decided = race is not None and race.result is not None
        names = ["You", *(character.name for character in CAST)]
        seats = [
            Seat(names[seat], card, lit=decided and seat in (0, scene.target))
            for seat, card in enumerate(layout.tops)
        ]
        if drill.stage != "glance" and scene.change == "cascade" and scene.changed:
            seats[scene.changed] = seats[scene.changed]._replace(says=styled("lost a card", DIM))
        middle = cards.wild_face(layout.wild) if layout.wild else [[]] * cards.SYMBOL_HEIGHT
        if race and decided and race.answer:
            news = styled(f" Spotted and answered in {seconds(race.answer.seconds)}.", GOOD)
        elif race and decided:
            news = styled(f" You missed a match: {race.category.name}. ", BAD)
            if go_tos := drill.recorder.go_tos(race):
                news += styled(f"Next time, {go_to_words(go_tos)}", GOLD)
        else:
            no = _WORDS[drill.input]["no"]
            news = {
                "glance": styled(" Watch the table…", DIM),
                "asking": styled(f" Answer your match, or {no} if there is none.", BOLD),
                "passed": styled(" ✓ Right: no match for you.", GOOD),
                "fooled": styled(" There was no match for you.", BAD),
            }[drill.stage]
        return [*around(seats, middle), news]
