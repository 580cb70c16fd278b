"""Who is at one screen of a live game, and so what that screen may do."""

from boardwidgets import narration
from boardwidgets.activities.play.model.live_game import LiveGame, Play, Respond, Undo
from boardwidgets.engine.players import Bot, Team
from boardwidgets.language import _, gettext_noop, ngettext
from boardwidgets.ui.classroom import Classroom
from boardwidgets.ui.page import current_page

HEADLINES = {
    # Translators: it is this player's turn to roll.
    "roll": gettext_noop("%(name)s to roll"),
    "move": gettext_noop("%(name)s to move"),
    "answer": gettext_noop("%(name)s to answer"),
}
_HINTED = "work/hinted"  # the key of the card whose hint is open, so that a reload does not hide it


class Chair:
    """At this, the usual one, all the players share the screen."""

    def __init__(self, game: LiveGame, classroom: Classroom | None = None) -> None:
        self.game = game
        self._match = game.match
        self.note_answer = classroom.report_answer if classroom else current_page().host.note_answer
        self._classroom = classroom
        self._hinted = self._kept_hint()
        self._seats = range(len(game.match.players))

    @property
    def is_to_play(self) -> bool:
        return not self._match.bot_to_act

    @property
    def own_seat(self) -> int | None:
        """The seat of the one person at this screen, if there is just one."""
        people = [at for at in self._seats if not isinstance(self._match.players[at], Bot)]
        return people[0] if len(people) == 1 else None

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    @property
    def news(self) -> str:
        """What happened last."""
        return narration.latest(self._match.record, for_onlookers=not self.is_to_play)

    @property
    def headline(self) -> str:
        match = self._match
        if match.over and len(match.players) <= 1:
            # Translators: how many turns the winner needed.
            return ngettext(
                "%(name)s took %(num)s turn!",
                "%(name)s took %(num)s turns!",
                match.record.now.turns[0],
                name=match.players[0].shown_name,
            )
        if match.over:
            return narration.winners_sentence(match.record, match.winners)
        name = match.record.name_to_act(match.record.now)
        headline = _(HEADLINES[self.task], name=name)
        if len(match.players) > 1:
            return headline
        turn = match.record.now.turns[0] + 1
        # Translators: headline is such as "Asha to roll".
        return _("%(headline)s: turn %(turn)s", headline=headline, turn=turn)

    @property
    def task(self) -> str:
        """What the game is waiting for: "roll", "move" or "answer"."""
        return "move" if self._match.choices else "answer" if self._match.question else "roll"

    @property
    def has_hint(self) -> bool:
        """Whether the waiting question's hint has been opened."""
        card = self._match.question
        return card is not None and card.key == self._hinted

    def open_hint(self) -> None:
        card = self._match.question
        if card and card.hint and self.is_to_play:
            self._keep_hinted(card.key)

    def act(self, action: Play | Undo, position: int) -> bool:
        """Return whether the action has been taken."""
        card = self._match.question
        was_helped = self.has_hint
        is_taken = self._take(action, position)
        if is_taken and card and isinstance(action, Respond):
            self._keep_hinted(None)
            if self._is_own:
                self.note_answer(card, action.given, was_helped)
        return is_taken

    def _kept_hint(self) -> str | None:
        if self._classroom and self._match.rules.deck:
            return self._classroom.entries([_HINTED]).get(_HINTED)
        return None

    def _keep_hinted(self, key: str | None) -> None:
        if self._classroom and key != self._hinted:
            self._classroom.put(_HINTED, key)
        self._hinted = key

    def _take(self, action: Play | Undo, position: int) -> bool:
        return self.game.act(action, self._seats, position)

    @property
    def _is_own(self) -> bool:
        """Whether every answer given here must be from the pupil whose page it is."""
        seat = self.own_seat
        return seat is not None and not isinstance(self._match.players[seat], Team)
