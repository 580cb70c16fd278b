"""The usual board, as one person at a shared game sees it."""

from collections import Counter
from typing import Any, NamedTuple, Protocol

from boardwidgets import narration
from boardwidgets.activities.play import pictures
from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.play.view.board_screen import BoardScreen
from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.activities.tables.model import news
from boardwidgets.activities.tables.model.chair import TableChair
from boardwidgets.activities.tables.model.table import REACTIONS
from boardwidgets.activities.tables.view.go_countdown import GoCountdown
from boardwidgets.activities.tables.view.projected_chances import ProjectedChances
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.engine.state import Decline, Move
from boardwidgets.language import _
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import styled

_LETTERS = "ABCD"  # not numbers, which a child would take for throws


class Letter(NamedTuple):
    """On a phone a token is half the width of a finger, so each has a button too."""

    token: int
    letter: str
    where: str
    votes: int
    is_own_vote: bool


class TableOwner(BoardOwner, Protocol):
    def visit_actions(self) -> Actions: ...

    def settling(self, actions: Actions) -> Actions: ...


class TableScreen(BoardScreen):
    packages = PACKAGES

    def __init__(self, owner: TableOwner, chair: TableChair, *rest: Any) -> None:
        self._own = chair
        self._position = chair.game.position  # that its controls are for
        super().__init__(owner, chair, *rest)
        actions = owner.settling(owner.visit_actions())
        self._choosing = self._form("choosing.html")
        self._countdown = GoCountdown(owner, chair)
        self._company = styled(Form(owner, PACKAGES, "company.html", actions), "bw-company")
        self._reactions = styled(Form(owner, PACKAGES, "reactions.html", actions), "bw-spread")
        is_hosts = chair.visit.runs_games
        self._chances = [ProjectedChances(owner, chair, actions)] if is_hosts else []
        own = self._choosing, self._company, self._countdown, *self._chances
        self._side.children = [*own, *self._side.children, self._reactions]
        self.add_class("bw-shared")

    def form_actions(self) -> Actions:
        return {**super().form_actions(), "move": self._move}

    def form_values(self) -> dict[str, object]:
        chair = self._own
        return super().form_values() | {
            "is_shared": True,
            "has_undo": chair.is_seated and chair.table.kind != "teams",
            "leaving": _("Leave") if chair.is_seated else _("Back"),
        }

    def draw_clock(self) -> None:
        self._clock.show_time(self._own.game.clock, can_run=False)

    def show_position(self, message: str) -> None:
        super().show_position(message)
        self._draw_company()

    def wait(self) -> None:
        super().wait()
        self._draw_choices(is_mine=False, letters=[])

    def invite(self) -> None:
        super().invite()
        self._position = self._own.game.position
        is_mine = self._chair.is_to_play
        self._draw_choices(
            is_mine, self._letters() if is_mine or self._own.shared.is_voting else []
        )

    def annotate(self) -> None:
        match = self._match
        is_wanted = self._chair.is_to_play or self._own.shared.is_voting
        spots = self._board.layout.spots(match.positions)
        choices = match.choices if is_wanted else ()
        tags = (
            pictures.tag(self._board.layout, spots[match.turn, token], letter)
            for token, letter in zip(choices, _LETTERS, strict=False)
        )
        self._board.annotate([shape for tag in tags for shape in tag])

    def _move(self, token: int) -> None:
        self._actions.move(token)

    def _draw_company(self) -> None:
        chair = self._own
        game = chair.shared
        told = news.in_words(game.news, game.match) if game.news else ""
        self._countdown.draw()
        for chances in self._chances:
            chances.draw()
        self._company.draw(table=chair.table, game=game, news=told)
        self._reactions.draw(table=chair.table, reactions=REACTIONS)

    def _draw_choices(self, is_mine: bool, letters: list[Letter]) -> None:
        game = self._own.shared
        self._choosing.draw(
            is_mine=is_mine,
            position=self._position,
            letters=letters,
            is_voting=game.is_voting,
            passes=Counter(game.votes.values())[Decline()],
            **self.form_values(),
        )

    def _letters(self) -> list[Letter]:
        match = self._match
        votes = self._own.shared.votes
        tally = Counter(votes.values())
        return [
            Letter(
                token,
                letter,
                narration.whereabouts(match.rules, match.positions[match.turn][token]),
                tally[Move(token)],
                is_own_vote=votes.get(self._own.visit.pupil) == Move(token),
            )
            for token, letter in zip(match.choices, _LETTERS, strict=False)
        ]


class TablePresenter(Presenter):
    screen_kind = TableScreen
    screen: TableScreen

    def __init__(self, owner: TableOwner, chair: TableChair) -> None:
        self.chair = chair
        super().__init__(chair.game.match, owner, caption=None, chair=chair)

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
