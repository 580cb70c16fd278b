"""One person's place at a shared game: a seat, or a place to watch from."""

from boardwidgets.activities.play.model.chair import HEADLINES, Chair
from boardwidgets.activities.play.model.live_game import Play, Undo
from boardwidgets.activities.play.model.own_answers import OwnAnswers
from boardwidgets.activities.tables.model.table import LiveTable
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.language import _, gettext_noop
from boardwidgets.ui.classroom import Classroom

_OWN_TURN = {
    "roll": gettext_noop("Your turn to roll"),
    "move": gettext_noop("Your turn to move"),
    "answer": gettext_noop("Your turn to answer"),
}
_TURN_FOR_A_TEAM = {
    # Translators: it is this player's turn to roll, on behalf of their team.
    "roll": gettext_noop("%(name)s to roll for %(team)s"),
    "move": gettext_noop("%(name)s to move for %(team)s"),
    "answer": gettext_noop("%(name)s to answer for %(team)s"),
}


class TableChair(Chair):
    _is_own = True

    def __init__(self, visit: Visit, table: LiveTable, classroom: Classroom | None) -> None:
        assert table.game
        super().__init__(table.game, classroom)
        if not table.is_marked:
            self.note_answer = lambda card, given, helped=False: None
        elif self._match.record.own_decks:
            self.note_answer = OwnAnswers(self._match.record).note
        self.visit = visit
        self.table = table
        self.shared = table.game
        self.tapped_at: object = None  # the position that the page showed at its latest tap

    @property
    def is_seated(self) -> bool:
        return self.table.plan.seat_of(self.visit.pupil) is not None

    @property
    def own_seat(self) -> int | None:
        seat = self.table.plan.seat_of(self.visit.pupil)
        return None if seat is None else self.table.plan.seats.index(seat)

    @property
    def is_to_play(self) -> bool:
        has_answered = self.visit.pupil in self.shared.votes and not self._match.choices
        return self.visit.pupil in self.shared.actors and not has_answered

    @property
    def can_undo(self) -> bool:
        """A tournament needs somebody to ask, and one pupil cannot undo a team's vote."""
        pupil = self.visit.pupil
        is_fair = self.table.kind == "friendly" or bool(self.shared.rivals(pupil))
        return self.shared.can_undo(pupil) and is_fair and self.table.kind != "teams"

    @property
    def headline(self) -> str:
        game = self.shared
        seat = game.seat_to_act
        name = self._match.players[self._match.turn].shown_name
        if self._match.over or (seat.bot and not game.is_held):
            return super().headline
        if game.is_held:
            return _("The game is paused")
        if seat.is_lent:
            return _("A bot plays for %(name)s", name=name)
        if game.is_voting:
            return self._voting_headline(name)
        if self.is_to_play:
            return _(_OWN_TURN[self.task])
        if not game.actors:
            return _("Waiting for %(name)s", name=name)
        actor = self.visit.games.players.shown_name_of(game.actors[0])
        if actor in name:
            return _(HEADLINES[self.task], name=actor)
        return _(_TURN_FOR_A_TEAM[self.task], name=actor, team=name)

    def _voting_headline(self, team: str) -> str:
        if not self._match.question:
            return _("Vote for a move") if self.is_to_play else _("%(team)s is voting", team=team)
        if self.is_to_play:
            return _("Answer for your team")
        if self.visit.pupil in self.shared.votes:
            return _("Your answer is in")
        return _("%(team)s is answering", team=team)

    def _take(self, action: Play | Undo, position: int) -> bool:
        tapped_at = self.tapped_at
        self.tapped_at = None
        if not isinstance(action, Undo):
            is_late = tapped_at not in (None, str(position))
            return not is_late and self.shared.play(self.visit.pupil, action, position)
        if self.can_undo:
            self.shared.ask_to_undo(self.visit.pupil, position)
        return False  # if the others agree, every screen hears of it in the same way
