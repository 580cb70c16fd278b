"""The squares that one throw can reach, in a row that a phone can show."""

from boardwidgets import narration
from boardwidgets.drawing import jump_art, prompts
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.shapes import GOLD, INK, Area, Path, Picture, Shape, Text, box, fitted
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.language import _

_SIDE = 100
_MARGIN = 14
_FOR_A_JUMP = 74


def squares_ahead(rules: NumberedRace, square: int) -> tuple[Picture, str]:
    """Return Fox on a square with those in front of it, as a picture and in words."""
    squares = range(square, min(square + rules.die_of(0).scores[-1], rules.last) + 1)
    jumps = {at: rules.jumps[at] for at in squares[1:] if at in rules.jumps}
    top = _MARGIN + (_FOR_A_JUMP if any(end > at for at, end in jumps.items()) else 0)
    below = _MARGIN + (_FOR_A_JUMP if any(end < at for at, end in jumps.items()) else 0)
    width = _SIDE * len(squares) + 2 * _MARGIN
    height = top + _SIDE + below
    cells = {at: Area(_MARGIN + _SIDE * (at - square), top, _SIDE, _SIDE) for at in squares}
    shapes = prompts.panel(width, height)
    for at, cell in cells.items():
        shapes += [Path(box(cell), GOLD, INK, 4)] if at == rules.home else prompts.square(cell, at)
    for at, end in jumps.items():
        shapes += _jump(cells[at], at, end, rules.numeral(end))
    for at, (x, y, _width, _height) in cells.items():
        numeral = rules.numeral(at) if at else _("Start")
        shapes.append(Text(x + 7, y + 22, numeral, 32, INK, "#ffffff", 6, from_left=True))
    shapes += fitted(portrait("fox"), Area(_MARGIN + 18, top + 35, 64, 64))
    told = "; ".join(rules.numeral(at) + narration.jump_aside(rules, at) for at in squares[1:])
    ahead = _("The squares ahead are %(squares)s.", squares=told)
    return Picture(width, height, shapes), f"{_where_fox_is(rules, square)} {ahead}"


def _where_fox_is(rules: NumberedRace, square: int) -> str:
    if square == rules.home:
        return _("Fox is home.")
    if square:
        return _("Fox is on %(square)s.", square=rules.label(square))
    return _("Fox is at the start.")


def _jump(cell: Area, start: int, end: int, numeral: str) -> list[Shape]:
    x = cell.x + 70
    y = cell.y + 66
    if end > start:
        ladder = jump_art.ladder((x - 12, y + 20), (x - 2, cell.y - 34))
        return [
            *ladder,
            # Translators: on a square, to say where its ladder or snake leads.
            Text(cell.x + 52, cell.y - 58, _("to %(square)s", square=numeral), 32, "#17692f"),
        ]
    spine = jump_art.snake_curve((x - 16, y), (x, y + 70), start)
    snake = [*jump_art.snake_body(spine, start), *jump_art.snake_face(spine[0], start)]
    return [
        *snake,
        Text(cell.x + 52, cell.y + 158, _("to %(square)s", square=numeral), 32, "#b02020"),
    ]
