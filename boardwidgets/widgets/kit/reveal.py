"""Keeps a result behind a button, so that running a lesson gives nothing away."""

from html import escape

from boardwidgets.classroom.questions import checked_text
from boardwidgets.drawing.stills import as_html
from boardwidgets.games.pictured import Pictured
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import group, words


def reveal(label: str, result: object) -> "Reveal":
    """Return a button that shows a result: a picture or table of ours, or anything else as text."""
    return Reveal(checked_text(label), result)


class Reveal(LessonWidget):
    def __init__(self, label: str, result: object) -> None:
        super().__init__(label)
        self._html = as_html(result) if isinstance(result, Pictured) else escape(str(result))
        self._shown = words("bw-revealed")
        self.lay_out(
            group(
                "bw-lab", self.button(label, self._toggle, "bw-reveal"), self._shown, self.message
            )
        )

    def draw(self) -> None:
        self._shown.value = self._html if self.work.revealed else ""
        self.bridge.mark({".bw-reveal": {"aria-expanded": str(bool(self.work.revealed)).lower()}})

    def _toggle(self) -> None:
        self.work.revealed = [] if self.work.revealed else ["result"]
