"""Draws the tasks about number facts: dots at a glance, parts, bonds, doubles and pairs."""

from itertools import pairwise
from random import Random

from boardwidgets.activities.counting.model.task_script import as_given, on_dice
from boardwidgets.activities.counting.model.tasks import Showing, Task
from boardwidgets.drawing import prompts
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.prompts import HELP_COLOUR, HOP_COLOUR
from boardwidgets.drawing.quantities import in_pairs, scattered, ten_frames
from boardwidgets.drawing.shapes import INK, WHITE, Area, Picture, Shape, Text, disc, fitted, line
from boardwidgets.engine.dice import Die, Throw


def flash(task: Task, showing: Showing) -> list[Picture]:
    # As wide for one die as for two, or the sign's size would hint at what the leaf hides.
    whole = Area(0, 0, 440 if task.top > 6 else 260, 210)
    if showing.covered and not showing.helped:
        return [Picture(whole.width, whole.height, prompts.leaf(*whole.centre, 1.25))]
    faces = on_dice(task.number)
    left = whole.centre[0] - 110 * len(faces)
    shapes: list[Shape] = []
    for place, face in enumerate(faces):
        shapes += fitted(dots(face), Area(left + 220 * place, 0, 220, whole.height))
    return [Picture(whole.width, whole.height, shapes)]


def parts(task: Task, showing: Showing) -> list[Picture]:
    (seen,) = task.given
    total = seen + task.number
    whole = Area(320, 4, 120, 120)
    left = Area(0, 56, 230, 170)
    right = Area(530, 56, 230, 170)
    shapes: list[Shape] = [
        line([left.centre, whole.centre, right.centre], INK, 5),
        disc(*whole.centre, 60, prompts.LIT, INK, 5),
        prompts.numeral(whole, total),
        *prompts.plate(left),
        *prompts.plate(right),
        *fitted(dots(seen), left.inset(14)),
    ]
    if showing.told:
        shapes += fitted(dots(task.number), right.inset(14))
    else:
        shapes += prompts.leaf(*right.centre, 0.95)
    for bead in range(total if showing.misses else 0):
        row, column = divmod(bead, 5)
        x = 380 + 52 * (column - (min(total, 5) - 1) / 2)
        y = 156 + 50 * row
        is_seen = bead < seen
        colour = HOP_COLOUR if is_seen else HELP_COLOUR
        shapes.append(disc(x, y, 22, colour if is_seen else WHITE, colour, 4))
        shapes.append(Text(x, y, str(bead + 1), 30, WHITE if is_seen else colour))
    return [Picture(760, 232, shapes)]


def bond(task: Task, showing: Showing) -> list[Picture]:
    (start,) = task.given
    side = min(150, 940 / task.top)
    shapes: list[Shape] = []
    feet = {n: (side * (n - 0.5), 150) for n in range(1, task.top + 1)}
    for number, (x, _) in feet.items():
        area = Area(x - side / 2, 4, side, 190)
        shapes += prompts.square(area, number) if number <= start else prompts.plate(area)
        if number <= start or number == task.top:
            shapes.append(prompts.numeral(area._replace(height=90), number))
    shapes += prompts.prize(*feet[task.top], 30) if not showing.helped else []
    for number in range(start, task.top) if showing.helped else ():
        shapes += prompts.hop(feet[number], feet[number + 1])
    x, y = feet[task.top if showing.solved else start]
    fox = portrait("fox", "happy" if showing.solved else None)
    return [Picture(side * task.top, 198, shapes + fitted(fox, Area(x - 46, y - 54, 92, 92)))]


def double(task: Task, showing: Showing) -> list[Picture]:
    (half,) = task.given
    each = ten_frames(half) if task.top > 12 else dots(half)
    height = 140 if showing.misses else 230
    shapes = [
        *fitted(each, Area(10, 0, 280, height)),
        Text(340, height / 2, "+", 90),
        *fitted(each, Area(390, 0, 280, height)),
    ]
    if showing.misses:
        stops = [(340 + 62 * (step - half / 2), 204) for step in range(half + 1)]
        for step, stop in enumerate(stops):
            shapes.append(disc(*stop, 24, WHITE if step else prompts.LIT, HELP_COLOUR, 4))
            shapes += [Text(*stop, str(half + step), 30)] if showing.told or not step else []
        for (here, y), (there, _) in pairwise(stops):
            shapes += prompts.hop((here + 6, y - 30), (there - 10, y - 36), HELP_COLOUR, 3.5)
    return [Picture(680, 230, shapes)]


def pairs(task: Task, showing: Showing) -> list[Picture]:
    badge = Area(10, 10, 140, 140)
    numeral: list[Shape] = [
        disc(*badge.centre, 70, prompts.LIT, INK, 4),
        prompts.numeral(badge, task.number),
    ]
    loose = scattered(task.number, Random(task.given[0]))
    shown = in_pairs(task.number) if showing.helped else loose
    room = Area(0, 0, loose.width + 70, loose.height)
    return [Picture(160, 160, numeral), Picture(room.width, room.height, fitted(shown, room))]


def parity_face(task: Task, option: int) -> Picture:
    """Return a tile's face. A child who cannot read its word can see whether a dot is alone."""
    word = as_given(task, option)
    shapes = fitted(in_pairs(2 + option), Area(14, 14, 140, 108))
    return Picture(370, 136, [*shapes, Text(258, 68, word, min(64, 330 / len(word)))])


def dots(number: int) -> Picture:
    return throw_picture(Die(6), Throw(number)) if number <= 6 else ten_frames(number)
