"""Who is at one screen of a live game, and so what that screen may do."""

from boardwidgets.activities.play.model.live_game import LiveGame, Roll, Undo
from boardwidgets.engine import narration
from boardwidgets.engine.state import Decline, Move


class Chair:
    """At this, the usual one, all the players share the screen."""

    def __init__(self, game: LiveGame) -> None:
        self.game, self._match = game, game.match
        self._seats = range(len(game.match.players))

    @property
    def is_to_play(self) -> bool:
        return not self._match.bot_to_act

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    @property
    def headline(self) -> str:
        match = self._match
        if match.over:
            return narration.winners_sentence(match.record, match.winners)
        return f"{match.record.name_to_act(match.record.now)} to {self._verb}"

    def act(self, action: Roll | Move | Decline | Undo, position: int) -> bool:
        """Return whether the action has been taken."""
        return self.game.act(action, self._seats, position)

    @property
    def _verb(self) -> str:
        return "move" if self._match.choices else "roll"
