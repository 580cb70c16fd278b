"""The usual board, as one person at a shared game sees it."""

from collections import Counter
from typing import Any

from boardwidgets import narration
from boardwidgets.activities.play import pictures
from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.activities.play.view.board_screen import Actions, BoardScreen
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.activities.tables.model.chair import TableChair
from boardwidgets.activities.tables.model.table import REACTIONS
from boardwidgets.activities.tables.view.go_countdown import GoCountdown
from boardwidgets.activities.tables.view.sheets import render
from boardwidgets.engine.state import Decline, Move
from boardwidgets.phrases import counted
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.marks import mark
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import close_all, group, show, styled

_LETTERS = "ABCD"  # not numbers, which a child would take for throws


class TableScreen(BoardScreen):
    _has_coach = False

    def __init__(self, chair: Chair, board: LiveBoard, *rest: Any) -> None:
        super().__init__(chair, board, *rest)
        assert isinstance(chair, TableChair)
        self._own = chair
        actions = next(each for each in rest if isinstance(each, Actions))
        # On a phone a token is half the width of a finger, so each has a button too.
        self._letters = styled(Buttons(actions.move), "bw-letters")
        self._choosing = group("bw-choosing", self._letters, self._pass)
        self._new_game.description = "Leave" if chair.is_seated else "Back"
        show(self._undo, chair.is_seated and chair.table.kind != "teams")
        show(self.coach.working, False)
        styled(self, "bw-shared")

    def add_company(self, actions: dict[str, Any]) -> None:
        self._company = styled(Panel(actions), "bw-company")
        self._reactions = styled(Panel(actions), "bw-company")
        clock, *rest = self._side.children
        self._countdown = GoCountdown(self._own, self._bridge.timers)
        self._side.children = [
            self._choosing,
            self._countdown,
            self._company,
            clock,
            *rest,
            self._reactions,
        ]

    def draw_company(self) -> None:
        chair = self._own
        table = self._own.table
        self._countdown.draw()
        values = {"table": table, "game": chair.shared, "chair": chair, "reactions": REACTIONS}
        self._company.html = render("company.html", chair.visit, **values)
        self._reactions.html = render("reactions.html", chair.visit, **values)

    def draw_clock(self) -> None:
        self._clock.draw(self._game.clock, can_run=False)

    def show_position(self, message: str) -> None:
        super().show_position(message)
        self._menu.share(self._match.over)
        self.draw_company()

    def wait(self) -> None:
        super().wait()
        self._letters.items = []
        mark(self, data_turn="theirs")

    def invite(self) -> None:
        super().invite()
        is_mine = self._chair.is_to_play
        self._letters.items = self._letter_keys() if is_mine or self._own.shared.is_voting else []
        show(self._pass, self._match.rules.may_decline and bool(self._targets.items))
        mark(
            self, data_turn="mine" if is_mine else "theirs", data_position=str(self._game.position)
        )

    def annotate(self) -> None:
        match = self._match
        is_wanted = self._chair.is_to_play or self._own.shared.is_voting
        spots = self._layout.spots(match.positions)
        choices = match.choices if is_wanted else ()
        tags = (
            pictures.tag(self._layout, spots[match.turn, token], letter)
            for token, letter in zip(choices, _LETTERS, strict=False)
        )
        self._board.annotate([shape for tag in tags for shape in tag])

    def close(self) -> None:
        close_all(self._choosing)
        super().close()

    def _letter_keys(self) -> list[Key]:
        match = self._match
        votes = self._own.shared.votes
        tally = Counter(votes.values())
        keys = []
        for token, letter in zip(match.choices, _LETTERS, strict=False):
            where = narration.whereabouts(match.rules, match.positions[match.turn][token])
            key = Key(value=token, label=f"{letter}: the token {where}", text=letter)
            if self._own.shared.is_voting:
                count = counted(tally[Move(token)], "vote")
                key["html"] = f"{letter}<small>{count}</small>"
                key["label"] = f"{key['label']}, {count}"
                key["pressed"] = votes.get(self._own.visit.pupil) == Move(token)
            keys.append(key)
        passes = tally[Decline()]
        self._pass.description = f"Pass ({passes})" if passes else "Pass"
        return keys


class TablePresenter(Presenter):
    screen_kind = TableScreen
    screen: TableScreen

    def __init__(self, owner: BoardShell, chair: TableChair, actions: dict[str, Any]) -> None:
        self.chair = chair
        self._actions = actions
        self._has_company = False
        super().__init__(chair.game.match, owner, caption=None, chair=chair)

    def repaint(self) -> None:
        if not self._has_company:
            self._has_company = True
            self.screen.add_company(self._actions)
        super().repaint()

    def refresh(self) -> None:
        """Show a change that is not a move, unless a move is about to be shown anyway."""
        if self._position != self.game.position or self._gate.until_shown:
            return
        if self.match.choices:  # which may have passed to this pupil, or from them
            self._message = self._chair.news
        self.screen.show_position(self._message)
        if not self._gate.until_open:
            self.screen.invite()

    def wait_before_bot(self) -> float | None:
        return super().wait_before_bot() if self.chair.is_seated else 0

    def autosave(self) -> None:
        """The table keeps its game, and no pupil's work may hold the dice's seed."""

    def _download(self) -> None:
        if self.match.over:
            super()._download()
