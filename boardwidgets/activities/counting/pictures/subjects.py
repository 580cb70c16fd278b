"""Draws what each task asks about, with more help after each miss.

A subject is one or two pictures, which go side by side or one above the other as the screen allows.
"""

from random import Random

from boardwidgets.activities.counting.model.task_script import RIVALS
from boardwidgets.activities.counting.model.tasks import Showing, Task
from boardwidgets.activities.counting.model.turn import signed
from boardwidgets.activities.counting.pictures import facts
from boardwidgets.activities.counting.pictures.quantities import beside_its_quantity, quantity
from boardwidgets.drawing import jump_art, prompts
from boardwidgets.drawing.number_line import NumberLine
from boardwidgets.drawing.quantities import blocks, scattered, ten_frames
from boardwidgets.drawing.shapes import Area, Picture, Shape, Text, fitted

_TOKEN = 76


def subject(task: Task, showing: Showing) -> list[Picture]:
    return _PAINTERS[task.kind](task, showing)


def _unknown(number: int, showing: Showing) -> str:
    return str(number) if showing.told else "?"


def _find(task: Task, showing: Showing) -> list[Picture]:
    if showing.misses and not showing.solved:
        tapped = showing.misses[-1]
        return [
            beside_its_quantity(tapped, task.top, str(tapped), is_wanted=False),
            beside_its_quantity(task.number, task.top, _unknown(task.number, showing), True),
        ]
    if task.kind == "find" and showing.heard and not showing.solved:
        return [Picture(300, 210, prompts.speaker(150, 100, 1.8))]
    return [quantity(task.number, task.top)]


def _dots(task: Task, showing: Showing) -> list[Picture]:
    if showing.helped or task.number > 20:
        return [ten_frames(task.number, counted=showing.told)]
    return [scattered(task.number, Random(task.given[0]))]


def _ahead(task: Task, showing: Showing) -> list[Picture]:
    line = NumberLine(task.top, 60, 940, 88)
    shapes = line.shapes(ends_only=not showing.helped, size=40)
    if not showing.helped:
        shapes += prompts.arrow([(400, 44), (600, 44)], prompts.HOP_COLOUR, 9, halo=False)
        return [Picture(1000, 148, shapes + prompts.prize(line.right, 42, 34))]
    # On a long line, one neighbour would hide the other.
    overlap = max(0, _TOKEN - (line.x(task.answer) - line.x(min(task.options))))
    for animal, number in zip(RIVALS, task.options, strict=True):
        aside = overlap / 2 if number == task.answer else -overlap / 2
        shapes += line.token(animal, number, _TOKEN, aside)
    return [Picture(1000, 148, shapes)]


def _hidden(task: Task, showing: Showing) -> list[Picture]:
    shapes: list[Shape] = []
    areas = {n: Area(4 + 160 * place, 26, 160, 160) for place, n in enumerate(task.given)}
    for number, area in areas.items():
        shapes += prompts.square(area, number)
        if number != task.number or showing.told:
            shapes.append(prompts.numeral(area, number))
    hidden = areas[task.number]
    if not showing.told:
        shapes += prompts.leaf(*hidden.centre, 1)
    if showing.misses:
        beside = areas.get(task.number - 1) or areas[task.number + 1]
        ends = (beside.centre[0], 44), (hidden.centre[0], 40)
        shapes += prompts.hop(*ends, prompts.HELP_COLOUR, 8)
    return [Picture(808, 212, shapes)]


def _on_line(task: Task, showing: Showing) -> list[Picture]:
    return [Picture(220, 130, [Text(110, 65, str(task.number), 130)])]


def _land(task: Task, showing: Showing) -> list[Picture]:
    return [Picture(150, 100, fitted(facts.dots(len(task.path)), Area(0, 0, 150, 100)))]


def _tens(task: Task, showing: Showing) -> list[Picture]:
    start = task.given[0]
    shapes = fitted(blocks(start), Area(0, 0, 240, 210))
    shapes += prompts.arrow([(250, 105), (280, 105)], prompts.HOP_COLOUR, 8, halo=False)
    after = Area(305, 0, 240, 210)
    if showing.helped:
        shapes += fitted(blocks(task.number), after)
    else:
        shapes += prompts.leaf(*after.centre, 1)
    words = f"{start} {signed(task.number - start)} = {_unknown(task.number, showing)}"
    return [Picture(545, 210, shapes), Picture(440, 100, [Text(220, 50, words, 64)])]


def _far(task: Task, showing: Showing) -> list[Picture]:
    start, end = task.given
    low = Area(5, 120, 105, 95)
    high = Area(185, 5, 105, 95)
    foot = (low.x + 100, low.y + 50)
    top = (high.x + 5, high.y + 50)
    trip: list[Shape] = []
    for number, area in zip(sorted(task.given), (low, high), strict=True):
        trip += prompts.plate(area, prompts.LIT) if number == start else prompts.plate(area)
    if end > start:
        trip += jump_art.ladder(foot, top)
    else:
        spine = jump_art.snake_curve((top[0] - 25, top[1]), foot, start)
        trip += [*jump_art.snake_body(spine, start), *jump_art.snake_face(spine[0], start)]
    trip += map(prompts.numeral, (low, high), sorted(task.given))
    words = f"{start} {signed(end - start)[0]} {_unknown(task.number, showing)} = {end}"
    working: list[Shape] = [Text(310, 42 if showing.helped else 110, words, 80)]
    if showing.helped:
        working += NumberLine(max(task.given), 35, 585, 168, low=min(task.given)).leaps(start, end)
    return [Picture(295, 220, trip), Picture(620, 220, working)]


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
