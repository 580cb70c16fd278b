"""Teach me: the coach's advice, and the danger to each token with its working."""

from collections.abc import Iterator
from html import escape

import ipywidgets as ipw

from boardwidgets.drawing import coaching
from boardwidgets.drawing.shapes import Shape
from boardwidgets.games.checks import listed
from boardwidgets.games.ludo import Ludo
from boardwidgets.matches import narration
from boardwidgets.matches.match import Match
from boardwidgets.strategy import danger
from boardwidgets.strategy.danger import Threat
from boardwidgets.strategy.moves import PossibleMove
from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.menu import Settings
from boardwidgets.widgets.parts import button, group, on_change, show, styled, words
from boardwidgets.widgets.stage import Stage

_HEADING = "<b>The chance of a hit before its next turn,</b> if it stays put and rivals go for it"


class CoachPanel(ipw.Box):
    def __init__(
        self,
        match: Match,
        stage: Stage,
        bridge: Bridge,
        settings: Settings,
        beside: list[ipw.Widget],
    ) -> None:
        self._match, self._stage, self._bridge, self._settings = match, stage, bridge, settings
        self._at_rest = False
        self._advice = words("bw-message bw-advice")
        self.working = words("bw-working")  # for the table to place, where there is room
        self._danger = ipw.Checkbox(settings.danger, description="Danger", indent=False)
        on_change(self._danger, bridge.guarded(self._tick))
        switch = button("Teach me", bridge.guarded(self._toggle), "bw-teach")
        super().__init__([group("bw-amount", *beside, switch, self._danger), self._advice])
        styled(self, "bw-form bw-coach")

    def wait(self) -> None:
        """Withdraw the advice, and draw nothing while a move is being shown."""
        self._at_rest = False
        self._advice.value = ""

    def draw(self) -> None:
        match, settings, self._at_rest = self._match, self._settings, True
        teaching, has_danger = settings.teach and not match.over, isinstance(match.rules, Ludo)
        shapes, working = (
            self._dangers() if teaching and has_danger and settings.danger else ([], "")
        )
        if teaching and match.choices and not match.bot_to_act:
            shapes = [*self._advise(), *shapes]
        else:
            self._advice.value = ""
        self._stage.annotate(shapes)
        self.working.value = working
        show(self.working, bool(working))
        self._danger.value = settings.danger
        show(self._danger, teaching and has_danger)
        self._bridge.mark({".bw-teach": {"aria-pressed": str(settings.teach).lower()}})

    def _advise(self) -> list[Shape]:
        match, layout = self._match, self._stage.layout
        token, reason = match.advice()
        if token is None:
            self._advice.value = f"<b>Try Pass.</b> {reason}"
            return []
        move = PossibleMove(match.rules, match.record.now.state, token)
        where = escape(narration.whereabouts(match.rules, move.start))
        self._advice.value = (
            f'<b>Try this one<span class="bw-unseen">, {where}</span>.</b> {reason}'
        )
        spot = layout.spots(match.positions)[match.turn, token]
        return coaching.pointer(layout, spot, layout.area(match.turn, token, move.end))

    def _dangers(self) -> tuple[list[Shape], str]:
        match, layout = self._match, self._stage.layout
        assert isinstance(match.rules, Ludo)
        shapes, rows = [], []
        for (player, token), spot in layout.spots(match.positions).items():
            at = match.positions[player][token]
            is_first = match.positions[player].index(at) == token
            if is_first and (
                found := danger.threats(match.rules, match.record.now.state, player, token)
            ):
                shapes += coaching.warning(layout, spot, _percent(danger.combined(found)))
                whose = f"{match.players[player].name}, {narration.whereabouts(match.rules, at)}"
                steps = " ".join(self._steps(found))
                rows.append(f"<li><b>{escape(whose)}.</b> {escape(steps)}</li>")
        return (
            shapes,
            f"{_HEADING}<ul>{''.join(rows) or '<li>No token can be hit just now.</li>'}</ul>",
        )

    def _steps(self, found: list[Threat]) -> Iterator[str]:
        for threat in found:
            yield f"{self._match.players[threat.rival].name} {_working(threat)}."
        misses = " \N{MULTIPLICATION SIGN} ".join(
            str(1 - danger.exactly(each.chance)) for each in found
        )
        working = f"Unless all miss: 1 \N{MINUS SIGN} {misses} =" if found[1:] else "That is"
        yield f"{working} {danger.combined(found):.1%}."

    def _toggle(self) -> None:
        self._settings.change(teach=not self._settings.teach)
        self._changed()

    def _tick(self) -> None:
        self._settings.change(danger=self._danger.value)
        self._changed()

    def _changed(self) -> None:
        if self._at_rest:
            self.draw()


def _percent(chance: float) -> str:
    return "<1%" if chance < 0.005 else f"{chance:.0%}"


def _working(threat: Threat) -> str:
    total = danger.exactly(threat.chance)
    if threat.rolled:
        return f"has rolled {threat.rolled}, and so can hit with chance {total}"
    direct = [roll for roll, chance in enumerate(threat.by_roll, 1) if chance == 1]
    later = {
        roll: danger.exactly(chance)
        for roll, chance in enumerate(threat.by_roll, 1)
        if 0 < chance < 1
    }
    ways = [f"a {listed(direct, 'or')}"] * bool(direct) + [
        f"a {roll} and then more" for roll in later
    ]
    terms = [f"{len(direct)}/6"] * bool(direct)
    terms += [f"1/6 \N{MULTIPLICATION SIGN} {chance}" for chance in later.values()]
    worked = " + ".join(terms)
    return f"hits with {', or '.join(ways)}: {worked}" + f" = {total}" * (worked != str(total))
