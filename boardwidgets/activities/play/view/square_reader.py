"""Buttons over a board whose squares have names or rules, to read each by touch or keyboard."""

from collections.abc import Callable

from boardwidgets import narration
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.language import _
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.parts import styled


def square_buttons(on_tap: Callable[[int], None]) -> Buttons:
    buttons: Buttons = styled(Buttons(on_tap, grid=True), "bw-targets bw-squares")
    return buttons


def square_keys(rules: NumberedRace, layout: NumberedLayout) -> list[Key]:
    keys = []
    for square in range(1, rules.last + 1):
        cell = layout.cell(square)
        (x, y) = cell.centre
        size = cell.width / layout.width, cell.height / layout.width
        spot = x / layout.width, y / layout.height, *size
        keys.append(Key(value=square, label=_label(rules, square), spot=spot))
    return keys


def _label(rules: NumberedRace, square: int) -> str:
    name = rules.label(square)
    if end := rules.jumps.get(square):
        jump = narration.describe_jump(rules, square, end)
        return _("Square %(square)s, %(jump)s", square=name, jump=jump)
    if rule := rules.squares.get(square):
        return _("Square %(square)s, %(rule)s", square=name, rule=rule.title)
    return _("Square %(square)s", square=name)
