"""The three kinds of refusal. Each leaves everything as it was."""

from collections.abc import Callable


class RefusalError(ValueError):
    """Something was refused; the message says what was given and what is allowed."""

    def __init__(self, message: str = "", *, in_code: str = "") -> None:
        """`in_code` is advice for a programmer, which a widget leaves out."""
        super().__init__(f"{message} {in_code}".strip())
        self.plain_words = message

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which would only frighten a pupil.
        return [str(self)]


class RulesError(RefusalError):
    """A board, die, rule, player or position that no game can be played with."""


class OptionError(RulesError, TypeError):
    """An option that does not exist. It is a TypeError too, as in any Python call."""


class UnknownNameError(RefusalError, AttributeError):
    """A name that the package does not have."""


class StepError(RefusalError):
    """A roll, move or undo that the match does not allow just now."""


class SaveError(RefusalError):
    """A saved game that cannot be written or opened."""


class NeedsYesError(Exception):
    """Not a refusal but a question, asked before work is lost. Nothing has changed yet."""

    def __init__(self, question: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__(question)
        self.yes = yes
        self.then = then
