"""Where the host enters or corrects one table's result without a code."""

from collections.abc import Sequence
from html import escape

import ipywidgets as ipw

from boardwidgets.activities.tournament.model.contest import Contest, TableGame
from boardwidgets.activities.tournament.model.results import MOST_TURNS
from boardwidgets.activities.tournament.view.cards import spelled
from boardwidgets.checks import read_counts
from boardwidgets.engine.players import ANIMALS
from boardwidgets.errors import RulesError
from boardwidgets.phrases import ordinal
from boardwidgets.ui.parts import entry, form, group, portrait_html, show, styled, words

_AWAY = "Did not play"


class HandForm(ipw.Box):
    def __init__(self, save: ipw.Button, remove: ipw.Button, cancel: ipw.Button) -> None:
        self._title = words("bw-hand-title")
        self._remove = remove
        self._places = [styled(ipw.Dropdown(), "bw-hand-place") for _ in ANIMALS]
        self._portraits = [words("bw-seat-portrait") for _ in ANIMALS]
        self._rows = [
            group("bw-hand-row", portrait, place)
            for portrait, place in zip(self._portraits, self._places, strict=True)
        ]
        self._turns = entry("Winner's turns, if counted")
        exits = group("bw-exits", save, remove, cancel)
        super().__init__([self._title, *self._rows, form("", self._turns, exits)])
        styled(self, "bw-card bw-hand")

    def fill(self, contest: Contest, game: TableGame, tokens: Sequence[str] = ANIMALS) -> None:
        fixture = game.fixture
        result = game.result
        self._seats = len(game.seated)
        code = spelled(fixture.code) if contest.by_code else ""
        self._title.value = (
            f"<b>{escape(fixture.title)}</b> {code}<br>"
            "Choose each place. Those with the same place share it."
        )
        choices = {ordinal(place): place for place in range(1, self._seats + 1)} | {_AWAY: 0}
        for seat, (row, place) in enumerate(zip(self._rows, self._places, strict=True)):
            show(row, seat < self._seats)
            if seat < self._seats:
                self._portraits[seat].value = portrait_html(tokens[seat])
                place.description = contest.entrants[game.seated[seat]].name
                place.options = choices
                place.value = (result.places[seat] or 0) if result else self._seats
        self._turns.value = str((result and result.turns) or "")
        show(self._remove, bool(result) and fixture.round == len(contest.rounds))

    @property
    def places(self) -> list[int | None]:
        return [place.value or None for place in self._places[: self._seats]]

    @property
    def turns(self) -> int | None:
        if len(turns := read_counts(self._turns.value[:100], 1, MOST_TURNS)) > 1:
            raise RulesError("The winner's turns are one number. Leave it out if nobody counted.")
        return turns[0] if turns else None
