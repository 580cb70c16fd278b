"""Draws the tasks about number facts: dots at a glance, parts, bonds, doubles and pairs."""

from random import Random

from boardwidgets.activities.counting.model.task_script import on_dice
from boardwidgets.activities.counting.model.tasks import Showing, Task
from boardwidgets.activities.counting.pictures.quantities import in_pairs, scattered, ten_frames
from boardwidgets.drawing import prompts
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.shapes import INK, WHITE, Area, Picture, Shape, Text, disc, fitted, line
from boardwidgets.engine.dice import Die, Throw

ABOVE = Area(30, 20, 940, 210)


def flash(task: Task, showing: Showing) -> list[Shape]:
    if showing.covered and not showing.helped:
        return prompts.leaf(*ABOVE.centre, 1.25)
    faces = on_dice(task.number)
    left = ABOVE.centre[0] - 110 * len(faces)
    areas = (Area(left + 220 * at, ABOVE.y, 220, ABOVE.height) for at in range(len(faces)))
    return [
        part for face, area in zip(faces, areas, strict=True) for part in fitted(_dots(face), area)
    ]


def parts(task: Task, showing: Showing) -> list[Shape]:
    (seen,) = task.given
    whole = Area(440, 16, 120, 120)
    left = Area(120, 70, 240, 160)
    right = Area(640, 70, 240, 160)
    shapes: list[Shape] = [line([left.centre, whole.centre, right.centre], INK, 5)]
    shapes += [
        disc(*whole.centre, 60, prompts.LIT, INK, 5),
        prompts.numeral(whole, seen + task.number),
    ]
    shapes += [*prompts.card(left), *prompts.card(right), *fitted(_dots(seen), left.inset(14))]
    if showing.told:
        return shapes + fitted(_dots(task.number), right.inset(14))
    return shapes + prompts.leaf(*right.centre, 0.9)


def bond(task: Task, showing: Showing) -> list[Shape]:
    (start,) = task.given
    side = min(150, ABOVE.width / task.top)
    left = ABOVE.centre[0] - side * task.top / 2
    shapes = list[Shape]()
    feet = {n: (left + side * (n - 0.5), 180) for n in range(1, task.top + 1)}
    for number, (x, _) in feet.items():
        area = Area(x - side / 2, 40, side, 180)
        shapes += prompts.square(area, number) if number <= start else prompts.card(area)
        if number <= start or number == task.top:
            shapes.append(prompts.numeral(area._replace(height=90), number))
    for number in range(start, task.top) if showing.helped else ():
        shapes += prompts.hop(feet[number], feet[number + 1])
    x, y = feet[task.top if showing.solved else start]
    return shapes + fitted(portrait("fox"), Area(x - 44, y - 52, 88, 88))


def double(task: Task, showing: Showing) -> list[Shape]:
    half = ten_frames(task.given[0]) if task.top > 12 else _dots(task.given[0])
    left = Area(170, 30, 280, 190)
    right = Area(550, 30, 280, 190)
    return [*fitted(half, left), Text(*ABOVE.centre, "+", 90), *fitted(half, right)]


def pairs(task: Task, showing: Showing) -> list[Shape]:
    card = Area(60, 55, 140, 140)
    dots = (
        in_pairs(task.number) if showing.helped else scattered(task.number, Random(task.given[0]))
    )
    numeral: list[Shape] = [
        disc(*card.centre, 70, WHITE, INK, 4),
        prompts.numeral(card, task.number),
    ]
    return [*numeral, *fitted(dots, Area(220, 25, 560, 200))]


def parity_card(area: Area, option: int, word: str) -> list[Shape]:
    """Return a card's face. A child who cannot read its word can see whether a dot is alone."""
    dots = fitted(in_pairs(2 + option), Area(14, 14, 140, 108))
    return fitted(Picture(370, 136, [*dots, Text(255, 68, word, 64)]), area)


def _dots(number: int) -> Picture:
    return throw_picture(Die(6), Throw(number)) if number <= 6 else ten_frames(number)
