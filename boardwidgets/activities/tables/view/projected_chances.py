"""Each player's chance of winning, at the table that the host's page is following."""

from dataclasses import replace

import ipywidgets as ipw

from boardwidgets.activities.play.model.live_chances import live_chances
from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.play.view.chance_bar import chance_bar
from boardwidgets.activities.tables.model.chair import TableChair
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.match import Match
from boardwidgets.strategy.chances import has_chances
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import styled


class ProjectedChances(ipw.Box):
    def __init__(self, owner: BoardOwner, chair: TableChair, actions: Actions) -> None:
        self._timers = owner.bridge.timers
        self._room = chair.visit.room
        self._match = chair.game.match
        # Chances cannot allow for a clock, so they are those of the same game without one.
        rules = replace(self._match.rules, timed=False, minutes=None)
        self._untimed = Match.from_record(replace(self._match.record, rules=rules))
        self._form = Form(owner, PACKAGES, "chances.html", actions)
        super().__init__([self._form])
        styled(self, "bw-projected-chances")

    def draw(self) -> None:
        match = self._untimed
        has_ended = self._match.over or self._match.seconds_left == 0
        if has_ended or not has_chances(match.rules, len(match.players)):
            self._form.html = ""
            return
        match.record.history = [self._match.record.now]
        live = live_chances(match) if self._room.state.shows_chances else None
        bar = chance_bar(match, live.chances) if live else ""
        self._form.draw(bar=bar, has_clock=self._match.rules.timed)
        if live and live.is_solving:
            self._timers.after(self, 0, self.draw, is_long=True)

    def close(self) -> None:
        self._timers.cancel(self)
        super().close()
