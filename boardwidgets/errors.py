"""The three kinds of refusal. Each leaves everything as it was."""


class RefusalError(ValueError):
    """Something was refused; the message says what was given and what is allowed."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which would only frighten a pupil.
        return [str(self)]


class RulesError(RefusalError):
    """A board, die, rule, player or position that no game can be played with."""


class StepError(RefusalError):
    """A roll, move or undo that the match does not allow just now."""


class SaveError(RefusalError):
    """A saved game that cannot be written or opened."""
