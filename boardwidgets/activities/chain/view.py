"""`check_matrix`."""

from boardwidgets import templates
from boardwidgets.activities.chain.model.check import MatrixCheck
from boardwidgets.activities.chain.pictures import marked_board
from boardwidgets.analysis.chain import without_choices
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form, WithPicture
from boardwidgets.ui.parts import styled


def check_matrix(matrix: object, rules: Rules | Board | None = None) -> "MatrixCheckView":
    """Return a card that points at a wrong row of a transition matrix, and shows its square.

    Args:
        matrix: An array or a list of lists. Row a, column b is the chance of going from a to b.
        rules: Some rules with one token, or a board. By default, the classic game.

    Example:
        bw.check_matrix([[0] * 6] * 6, bw.Board({3: 1}, size=5))
    """
    return MatrixCheckView(MatrixCheck(matrix, without_choices(rules_or_classic(rules))))


class MatrixCheckView(ActivityView[MatrixCheck]):
    def __init__(self, model: MatrixCheck) -> None:
        super().__init__(model)
        self._form = Form(self, __package__, "verdict.html", {"show_next": model.show_next})
        self._layout = WithPicture(self._form, self._board_html)
        styled(self, "bw-matrix-check")
        self.lay_out(self._layout)

    @property
    def is_right(self) -> bool:
        return self.model.is_finished

    @property
    def wrong_squares(self) -> list[int]:
        """The squares whose rows are wrong."""
        return sorted(each.square for each in self.model.mistakes)

    def draw(self) -> None:
        self._layout.draw()
        self._form.draw()

    def greet(self, first_time: bool) -> None:
        super().greet(first_time)
        self.keep()  # for a hand-in. Running the cell was the attempt, and no tap need follow

    def __repr__(self) -> str:
        return f"{self.model.heading} {self.model.hint}".strip()

    def _board_html(self) -> str:
        mistake = self.model.mistake
        square = mistake.square if mistake else None
        picture = marked_board(self.model.rules, set(self.wrong_squares), square)
        shape = picture.width / picture.height
        return templates.render(
            "marked_board.html", __package__, svg=to_svg(picture), shape=shape, square=square
        )
