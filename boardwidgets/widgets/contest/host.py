"""`host_tournament`: goes between the entry form and the projector, and keeps the tournament."""

import time
from html import escape

from boardwidgets.classroom.contest import document
from boardwidgets.classroom.contest.contest import Contest
from boardwidgets.games.board import Board
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import rules_or_classic
from boardwidgets.widgets.contest.entry_form import EntryForm
from boardwidgets.widgets.contest.more_panel import hosts_page_button
from boardwidgets.widgets.contest.projector import Projector
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import button, close_all, group, show
from boardwidgets.widgets.save_slots import unusual_options

_NOW, _BEFORE = "tournament", "previous"


def host_tournament(game: Rules | Board | None = None) -> "Host":
    """Return the host's screen for a class tournament, with its form filled in from some rules."""
    return Host(rules_or_classic(game))


class Host(LessonWidget):
    if_not_kept = "This browser will not keep the tournament. Press More, then Download tournament."

    def __init__(self, rules: Rules) -> None:
        self._projector: Projector | None = None
        super().__init__(unusual_options(rules))
        self._back = self.button("Back to the tournament", self._go_back)
        self._reopen = self.button("Reopen the last one", self._reopen_previous)
        opening = button("Open a saved tournament", None, "bw-open")
        exits = self._back, self._reopen, opening, hosts_page_button(self)
        self._form = EntryForm(self, rules, self._begin, *exits)
        self._screens = group("bw-host", self._form)
        self.bridge.listen(
            file=self.act(lambda content=b"": self._begin(document.from_text(content)))
        )
        self.lay_out(self._screens)

    @property
    def contest(self) -> Contest | None:
        return self._projector.contest if self._projector else None

    def load(self) -> None:
        self._form.load()
        kept = self.work.answers.get(_NOW)
        contest = document.from_text(kept[0]) if kept else None
        rings_at = self.work.settings.get("rings_at")
        if contest and contest.seconds_left and rings_at:
            contest.seconds_left = min(max(0, rings_at - time.time()), contest.seconds_left)
        self._project(contest)
        if self._projector and rings_at:
            self._projector.clock.start()

    def draw(self) -> None:
        show(self._form, self._setting_up)
        show(self._back, bool(self._projector))
        show(self._reopen, _BEFORE in self.work.answers)
        if self._setting_up:
            self._form.draw()
        if self._projector:
            show(self._projector, not self._setting_up)
            self._projector.draw()

    def say(self, text: str) -> None:
        self._form.message.value = escape(text) * self._setting_up
        if self._projector:
            self._projector.message.value = escape(text) * (not self._setting_up)

    def keep(self) -> None:
        if projector := self._projector:
            self.work.answers[_NOW] = [document.to_text(projector.contest)]
            # The room's time goes on through a reload.
            rings_at = time.time() + (projector.contest.seconds_left or 0)
            self.work.settings["rings_at"] = rings_at if projector.clock.running else None
        super().keep()

    def retire(self) -> None:
        self._project(None)
        super().retire()

    def _clock_changed(self) -> None:
        was_running = bool(self.work.settings.get("rings_at"))
        if self._projector and self._projector.clock.running != was_running:
            self.keep()

    def _begin(self, contest: Contest) -> None:
        if not self._setting_up:  # a second tap, already on its way
            return
        if self.contest and (kept := self.work.answers.get(_BEFORE)):
            old = document.from_text(kept[0])
            results = sum(bool(game.result) for game in old.games)
            self.confirm(
                "Only one earlier tournament is kept. Erase the one before last? "
                f"Game: {old.rules.title}. Players: {len(old.entrants)}. Results: {results}.",
                "Yes, erase it",
                lambda: self._run(contest),
            )
        else:
            self._run(contest)

    def _run(self, contest: Contest) -> None:
        """Put a tournament on the screen. The one that it replaces can be reopened."""
        if self.contest:
            self.work.answers[_BEFORE] = [document.to_text(self.contest)]
        self._project(contest)
        assert self._projector
        self._projector.introduce()

    def _project(self, contest: Contest | None) -> None:
        if old := self._projector:
            old.clock.stop()
        self._projector = (
            Projector(self, contest, self._set_up, self._clock_changed) if contest else None
        )
        self._setting_up = contest is None
        self._screens.children = [self._form, *filter(None, [self._projector])]
        if old:
            close_all(old)

    def _reopen_previous(self) -> None:
        self._run(document.from_text(self.work.answers[_BEFORE][0]))

    def _set_up(self) -> None:
        self._setting_up = True
        self.bridge.move_focus(".bw-start")

    def _go_back(self) -> None:
        self._setting_up = False
        self.bridge.move_focus(".bw-result-box input")
