"""Draws a task, with more help after each miss."""

from random import Random

from boardwidgets.activities.counting.model.task_script import PARITIES, RIVALS
from boardwidgets.activities.counting.model.tasks import LINE_STEPS, Showing, Task
from boardwidgets.activities.counting.model.turn import signed
from boardwidgets.activities.counting.pictures import facts, upright
from boardwidgets.activities.counting.pictures.number_line import NumberLine
from boardwidgets.activities.counting.pictures.quantities import (
    blocks,
    compared,
    quantity,
    scattered,
    ten_frames,
)
from boardwidgets.activities.counting.pictures.rows import WIDTH, centred_row
from boardwidgets.drawing import jump_art, prompts
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.shapes import GOLD, INK, Area, Picture, Shape, Text, disc, fitted
from boardwidgets.engine.dice import Die, Throw

HEIGHT = 400
_ABOVE = facts.ABOVE
_LEFT = Area(20, 20, 260, 210)
_RIGHT = Area(720, 20, 260, 210)
GO_AREA = Area(810, 20, 160, 160)
_CARD = 136
_CARDS_TOP = 248
_TOKEN = 50
_LIKE_THIS = "Like this:"
_ALONG_A_LINE = ("ahead", "land", "line")  # which must stay straight, even on a phone


def targets(task: Task, is_upright: bool = False) -> dict[int, Area]:
    """Return where each option can be tapped. `is_upright` is for a phone that is held so."""
    if task.kind == "line":
        line = _line(task.top, 300)
        return {
            n: Area(line.x(n / LINE_STEPS * task.top) - 50, 200, 100, 190) for n in task.options
        }
    if _is_stacked(task, is_upright):
        areas = upright.cards(len(task.options))
    elif task.kind == "ahead":
        areas = [Area(x, 20, 400, 230) for x in (70, 530)]
    elif task.kind == "pairs":
        areas = centred_row(2, _CARDS_TOP, 370, _CARD, gap=50)
    elif task.kind == "land":
        areas = centred_row(len(task.options), 190, 95, 190, gap=0)
    else:
        areas = centred_row(len(task.options), _CARDS_TOP, _CARD, _CARD, gap=22)
    return dict(zip(task.options, areas, strict=True))


def again_area(is_upright: bool) -> Area:
    """Return where a tap asks to hear or see the number once more."""
    return upright.AGAIN if is_upright else Area(400, 25, 200, 200)


def picture(task: Task, showing: Showing, is_upright: bool = False) -> Picture:
    is_stacked = _is_stacked(task, is_upright)
    whole_height = upright.HEIGHT if is_stacked else HEIGHT
    areas = targets(task, is_upright)
    shapes = prompts.panel(WIDTH, whole_height)
    if task.kind != "line":
        for option, area in areas.items():
            lit = showing.told and option == task.answer
            shapes += prompts.card(area, lit=lit, faded=option in showing.misses)
            if task.kind == "pairs":
                shapes += facts.parity_card(area, option, PARITIES[option])
            elif task.kind not in ("ahead", "land"):
                shapes.append(prompts.numeral(area, option))
    subject = _PAINTERS[task.kind](task, showing)
    shapes += upright.enlarged(subject) if is_stacked else subject
    if showing.needs_go:
        shapes += prompts.go(*GO_AREA.centre, 1.5)
    x, y, width, height = areas[task.answer]
    if showing.solved:
        shapes += prompts.prize(x + width - 12, y + 14, 30)
    elif showing.told:
        shapes += prompts.hand(
            x + width * (0.5 if task.kind == "line" else 0.88), y + height - 40, 0.6
        )
    return Picture(WIDTH, whole_height, shapes)


def _is_stacked(task: Task, is_upright: bool) -> bool:
    return is_upright and task.kind not in _ALONG_A_LINE


def _line(top: int, y: float) -> NumberLine:
    return NumberLine(top, 70, WIDTH - 70, y)


def _unknown(number: int, showing: Showing) -> str:
    return str(number) if showing.told else "?"


def _find(task: Task, showing: Showing) -> list[Shape]:
    if showing.misses and not showing.solved:
        pair = compared(showing.misses[-1], task.number, task.top, _unknown(task.number, showing))
        return fitted(pair, _ABOVE)
    if task.kind == "find" and showing.heard and not showing.solved:
        return prompts.speaker(*_ABOVE.centre, 1.7)
    return fitted(quantity(task.number, task.top), _ABOVE.inset(12))


def _dots(task: Task, showing: Showing) -> list[Shape]:
    if showing.helped or task.number > 20:
        return fitted(ten_frames(task.number, counted=showing.told), _ABOVE.inset(12))
    return fitted(scattered(task.number, Random(task.given[0])), _ABOVE)


def _ahead(task: Task, showing: Showing) -> list[Shape]:
    line = _line(task.top, 345)
    shapes = line.shapes() if showing.helped else prompts.prize(WIDTH / 2, 325, 50)
    # On a long line, one neighbour would hide the other.
    overlap = max(0, _TOKEN - (line.x(task.answer) - line.x(min(task.options))))
    for animal, (number, (x, y, _, height)) in zip(RIVALS, targets(task).items(), strict=True):
        shapes += fitted(portrait(animal), Area(x + 15, y, 165, height))
        shapes.append(prompts.numeral(Area(x + 180, y, 210, height), number))
        if showing.helped:
            aside = overlap / 2 if number == task.answer else -overlap / 2
            shapes += line.token(animal, number, _TOKEN, aside)
    return shapes


def _hidden(task: Task, showing: Showing) -> list[Shape]:
    shapes: list[Shape] = []
    for number, area in zip(task.given, centred_row(5, 45, 160, 160, gap=0), strict=True):
        shapes += prompts.square(area, number)
        if number == task.number and not showing.told:
            shapes += prompts.leaf(*area.centre, 1.05)
        else:
            shapes.append(prompts.numeral(area, number))
    return shapes


def _on_line(task: Task, showing: Showing) -> list[Shape]:
    line = _line(task.top, 300)
    card = Area(420, 20, 160, 150)
    shapes = [*prompts.card(card), prompts.numeral(card, task.number)]
    shapes += line.shapes(ends_only=not showing.helped, size=44)
    shapes += [
        disc(line.x(miss / LINE_STEPS * task.top), line.y, 9, None, INK, 3)
        for miss in showing.misses
    ]
    if showing.told:
        return [*shapes, *line.token("fox", task.number, 80)]
    return [
        *shapes,
        *fitted(portrait("fox"), Area(300, 45, 100, 100)),
        *prompts.pointer(500, 185, 250),
    ]


def _land(task: Task, showing: Showing) -> list[Shape]:
    start = task.given[0]
    areas = targets(task)
    die = throw_picture(Die(6), Throw(task.number - start))
    shapes = fitted(die, Area(0, 20, WIDTH, 150))
    shapes += [prompts.numeral(area._replace(height=95), n) for n, area in areas.items()]
    feet = {n: (area.centre[0], area.y + 150) for n, area in areas.items()}
    last = task.number if showing.told else start + len(showing.misses)
    if showing.misses and showing.standing is not None:
        last = max(last, showing.standing)
    for square in range(start, last):
        shapes += prompts.hop(feet[square], feet[square + 1])
    x, y = feet[
        task.number if showing.solved else start if showing.standing is None else showing.standing
    ]
    return shapes + fitted(portrait("fox"), Area(x - 42, y - 52, 84, 84))


def _tens(task: Task, showing: Showing) -> list[Shape]:
    start = task.given[0]
    shapes = fitted(blocks(start), _LEFT)
    words = f"{start} {signed(task.number - start)} = {_unknown(task.number, showing)}"
    shapes.append(Text(*_ABOVE.centre, words, 70))
    return shapes + fitted(blocks(task.number), _RIGHT) if showing.helped else shapes


def _far(task: Task, showing: Showing) -> list[Shape]:
    start, end = task.given
    low = Area(25, 135, 105, 95)
    high = Area(205, 20, 105, 95)
    foot = (low.x + 100, low.y + 50)
    top = (high.x + 5, high.y + 50)
    shapes: list[Shape] = []
    for number, area in zip(sorted(task.given), (low, high), strict=True):
        shapes += prompts.card(area, lit=number == start)
    if end > start:
        shapes += jump_art.ladder(foot, top)
    else:
        spine = jump_art.snake_curve((top[0] - 25, top[1]), foot, start)
        shapes += [*jump_art.snake_body(spine, start), *jump_art.snake_face(spine[0], start)]
    shapes += map(prompts.numeral, (low, high), sorted(task.given))
    words = f"{start} {signed(end - start)[0]} {_unknown(task.number, showing)} = {end}"
    shapes.append(Text(650, 62 if showing.helped else 125, words, 80))
    if showing.helped:
        shapes += NumberLine(max(task.given), 370, 940, 185, low=min(task.given)).leaps(start, end)
    return shapes


_PAINTERS = {
    "find": _find,
    "match": _find,
    "dots": _dots,
    "ahead": _ahead,
    "hidden": _hidden,
    "line": _on_line,
    "land": _land,
    "tens": _tens,
    "far": _far,
    "flash": facts.flash,
    "parts": facts.parts,
    "bond": facts.bond,
    "double": facts.double,
    "pairs": facts.pairs,
}


def progress(done: int, total: int, marked: bool) -> Picture:
    """Return a row of stars won, or in a check, of plain dots that say nothing of the answers."""
    shapes: list[Shape] = []
    for place in range(total):
        x = 25 + 50 * place
        if place < done and marked:
            shapes += prompts.prize(x, 25, 22)
        else:
            shapes.append(disc(x, 25, 11, GOLD if place < done else "#ffffff", INK, 2.5))
    return Picture(50 * total, 50, shapes)


def curtain(finished: bool, example: Task | None, is_upright: bool = False) -> Picture:
    """Return the large button that begins a round, with an example of what is to come."""
    if example and not finished and is_upright:
        return upright.curtain(picture(example, Showing(solved=True), is_upright), _LIKE_THIS)
    shapes = prompts.panel(WIDTH, HEIGHT)
    if example and not finished:
        shapes += fitted(picture(example, Showing(solved=True)), Area(24, 70, 680, 310))
        shapes.append(Text(364, 42, _LIKE_THIS, 44))
        return Picture(WIDTH, HEIGHT, shapes + prompts.go(848, HEIGHT / 2, 2.4))
    for animal, x in zip(RIVALS, (110, 690), strict=True):
        shapes += fitted(portrait(animal, "happy" if finished else None), Area(x, 130, 200, 200))
        for across, y in ((20, 95), (100, 60), (180, 95)) if finished else ():
            shapes += prompts.prize(x + across, y, 34)
    return Picture(WIDTH, HEIGHT, shapes + prompts.go(WIDTH / 2, HEIGHT / 2, 2.4, again=finished))
