"""A board from whatever a teacher opens or pastes: its code, or a table of its jumps."""

import re
from collections.abc import Callable
from functools import partial

from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import LONGEST_LABEL, Board
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.files.board_tables import BoardReader, Marks
from boardwidgets.files.imports import Import, NeedsPreviewError, Offer
from boardwidgets.language import _

_CODE_BEGINS_WITHIN = 2000  # letters; further in, a workbook's bytes might look like one


def open_board(content: bytes | str, size: int, use: Callable[[Board], None]) -> None:
    """Use a code at once, and a table after its preview. A table's board has `size` squares."""

    def offer(marks: Marks) -> Offer:
        jumps, labels = marks
        return Offer({_("Use this board"): partial(use, Board(jumps, size=size, labels=labels))})

    text = (
        content
        if isinstance(content, str)
        else content.replace(b"\0", b"").decode("ascii", "ignore")
    )
    is_table = isinstance(content, bytes) or re.search(r"\d\s*[,;\t\n]", text)
    if is_table and not re.search(r"BW\d+-", text[:_CODE_BEGINS_WITHIN], re.IGNORECASE):
        raise NeedsPreviewError(Import(content, BoardReader(size, LONGEST_LABEL)), offer)
    use(Board.from_code(text))


def open_board_under(content: bytes | str, rules: Rules, use: Callable[[Rules], None]) -> None:
    """The board goes under these rules, or if they take no board, under Snakes and Ladders'."""
    race = as_race(rules) or as_race(rules_or_classic(None))
    assert race
    open_board(content, race.board.size, lambda board: use(race.on(board)))
