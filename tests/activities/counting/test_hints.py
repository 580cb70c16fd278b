"""A child who does just what a hint says, with only the picture to go by, reaches the answer."""

import re
from itertools import pairwise, product
from random import Random

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model import numerals, script, task_script, tasks
from boardwidgets.activities.counting.model.game import Choices, CountingGame, Help
from boardwidgets.activities.counting.model.stages import rules_for
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, EVEN, ODD, Showing, Task
from boardwidgets.activities.counting.pictures import game as game_pictures
from boardwidgets.activities.counting.pictures.layout import CountingLayout
from boardwidgets.activities.counting.pictures.tasks import TaskPicture
from boardwidgets.drawing.animals import COLOURS
from boardwidgets.drawing.prompts import HELP_COLOUR, HOP_COLOUR
from boardwidgets.drawing.shapes import INK, WHITE, Oval, Path, Text

NUMBERS = {numerals.name(number): number for number in range(1001)} | {"the start": 0}
DOT = "#e03131"
ROD = "#74b9ff"
CUBE = "#ffc61a"
PAIR = "#dff5d5"
LEAF = "#4cb850"


def said(pattern, words):
    """Return the numbers in the blanks of a sentence, or None if it is not among the words."""
    found = re.search(pattern.replace("#", "([a-z -]+?)"), words, re.IGNORECASE)
    return found and [NUMBERS[each.lower()] for each in found.groups()]


def middle(shape):
    if not isinstance(shape, Path):
        return shape.x, shape.y
    xs, ys = zip(*shape.points, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def filled(shapes, colour, kind=Path):
    return [shape for shape in shapes if isinstance(shape, kind) and shape.fill == colour]


def arrows(shapes, colour):
    """Return each arrow's tail and tip."""
    shafts = (shape for shape in filled(shapes, None) if shape.stroke == colour)
    return [(shaft.points[0], shaft.points[-1]) for shaft in shafts]


def numeral_at(shapes, x):
    texts = [shape for shape in filled(shapes, INK, Text) if shape.text.isdigit()]
    return int(min(texts, key=lambda text: abs(text.x - x)).text)


def dots(shapes):
    return len(filled(shapes, DOT, Oval) + filled(shapes, INK, Oval))


def seen(task, showing):
    """Return the shapes that a task draws, without the cards that it is answered on."""
    picture = TaskPicture(task, showing)
    return picture.subject() + (picture.answers() if task.kind in ("land", "line") else [])


def count_quantity(words, shapes):
    if "Count each dot once" in words:
        return dots(shapes)
    if "Count each cube once" in words:
        return len(filled(shapes, CUBE))
    if "A rod is ten" in words:
        tens = len(filled(shapes, ROD))
        ones = len(filled(shapes, CUBE))
    else:
        assert "A full frame is ten" in words
        holes = [
            isinstance(after, Oval)
            for shape, after in pairwise([*shapes, None])
            if isinstance(shape, Path) and shape.fill == WHITE
        ]
        frames = [sum(holes[first : first + 10]) for first in range(0, len(holes), 10)]
        tens = frames.count(10)
        ones = sum(frame for frame in frames if frame < 10)
    assert tens
    assert bool(ones) == ("count on in ones" in words)
    return 10 * tens + ones


def count_jumps(words, shapes):
    jumps = arrows(shapes, HOP_COLOUR)
    marks = [int(text.text) for text in filled(shapes, HOP_COLOUR, Text)]
    if "Count the hops on the line" in words:
        assert not marks
        return len(jumps)
    assert len(marks) == len(jumps)
    if "Add up the numbers above the jumps" in words:
        return sum(marks)
    if "Each jump is ten" in words:
        assert set(marks) == {10}
        return 10 * len(jumps)
    (more,) = said(r"each jump of ten\. Then count on # more", words)
    assert [mark for mark in marks if mark != 10] == [more]
    return 10 * marks.count(10) + more


def check_remarks(words, start, wanted, tapped):
    """Check whatever a hint says about the wrong tap."""
    digits = str(wanted) + str(tapped)
    remarks = {
        "where you begin": tapped == start,
        "You begin on": tapped == start,
        "one hop short": tapped == wanted - 1,
        "not far enough": tapped < wanted,
        "one too far": tapped == wanted + 1,
        "too far": tapped > wanted,
        "Nearly": abs(tapped - wanted) == 1,
        "The same digits": str(tapped) == str(wanted)[::-1],
        "sound alike": sorted([tapped, wanted]) in ([10 + n, 10 * n] for n in range(2, 10)),
        "Six has its loop": {tapped, wanted} == {6, 9},
        "The digit six": "6" in digits and "9" in digits,
    }
    assert all(is_true for remark, is_true in remarks.items() if remark in words), words
    if named := re.search(r"That is ([a-z -]+)[.:]", words):
        assert NUMBERS.get(named[1], tapped) == tapped
    for number, parts in re.findall(r"(?:is|need) ([a-z -]+): ([a-z ]+)\.", words):
        assert value_in_tens(parts) == NUMBERS[number]


def value_in_tens(words):
    total = 0
    for part in words.split(" and "):
        count, unit = part.split()
        assert unit.endswith("s") == (count != "one")
        total += NUMBERS[count] * NUMBERS[unit.removesuffix("s")]
    return total


def follow(task, words, shapes):
    """Return what is tapped by a child who does as the words say."""
    if needed := said(r"We need #[.:]", words):
        return needed[0]
    match task.kind:
        case "match":
            assert "Look beside the question mark" in words
            (mark,) = (text for text in filled(shapes, INK, Text) if text.text == "?")
            beside = [shape for shape in shapes if middle(shape)[0] > mark.x]
            return count_quantity(words, beside)
        case "dots":
            return count_quantity(words, shapes)
        case "tens":
            before = seen(task, Showing())
            new = [shape for shape in shapes if shape not in before]
            more = len(filled(new, ROD)) - len(filled(before, ROD))
            assert {1: "one ten more", -1: "one ten less"}[more] in words
            assert len(filled(new, CUBE)) == len(filled(before, CUBE))
            assert ("The ones stay the same" in words) == bool(filled(new, CUBE))
            return count_quantity(words, new)
        case "far":
            return count_jumps(words, shapes)
        case "ahead":
            assert "Who is further along?" in words
            pins = {
                animal: filled(shapes, COLOURS[animal], Oval)[-1].x for animal in task_script.RIVALS
            }
            return task.options[task_script.RIVALS.index(max(pins, key=pins.get))]
        case "line":
            marks = {int(text.text): text.x for text in filled(shapes, INK, Text) if text.y > 300}
            assert len(marks) > 2
            below = max(mark for mark in marks if mark <= task.number)
            above = min(mark for mark in marks if mark > task.number)
            share = (task.number - below) / (above - below)
            x = marks[below] + share * (marks[above] - marks[below])
            places = TaskPicture(task, Showing()).targets
            return min(places, key=lambda option: abs(places[option].centre[0] - x))
        case "hidden":
            (leaf,) = filled(shapes, LEAF)
            step = 1 if "just after" in words else -1
            (neighbour,) = said(r"just (?:after|before) #\?", words)
            assert numeral_at(shapes, middle(leaf)[0] - 100 * step) == neighbour
            return neighbour + step
        case "land":
            hops, start = said(r"Count # hops? from #\.", words)
            ((tail, tip),) = arrows(shapes, HOP_COLOUR)
            assert numeral_at(shapes, tail[0]) == start
            assert dots([shape for shape in shapes if middle(shape)[1] < 190]) == hops
            return numeral_at(shapes, tail[0] + hops * (tip[0] - tail[0]))
        case "flash":
            assert ("groups" in words) == (dots(shapes) > 3)
            return dots(shapes)
        case "parts":
            first, last = said(r"Count on from # to #\.", words)
            assert first == dots(shapes)
            assert last == numeral_at(shapes, 500)
            (after,) = said(r"a finger for each number after #\. How many fingers", words)
            return len(range(after + 1, last + 1))
        case "bond":
            hops = arrows(shapes, HOP_COLOUR)
            ends = [numeral_at(shapes, hops[0][0][0]), numeral_at(shapes, hops[-1][1][0])]
            assert said(r"Count the hops from # to #\.", words) == ends
            return len(hops)
        case "double":
            first, more = said(r"Say #, then count on # more", words)
            assert first + more == dots(shapes)
            return first + more
    assert "Yes means even. No means odd." in words
    assert ("every dot" in words) == (dots(shapes) > 1)
    return EVEN if dots(shapes) == 2 * len(filled(shapes, PAIR)) else ODD


def check_answer(task):
    """Check each sum or comparison in the words that give the answer."""
    words = task_script.answer(task)
    sums = {
        "far": (r"^# (?:add|take away) # is #\.", lambda a, b, c: abs(a - c) == b == task.answer),
        "tens": (r"than # is #\.", lambda a, b: abs(a - b) == 10 and b == task.answer),
        "parts": (r"^# and # make #\.", lambda a, b, c: a + b == c and b == task.answer),
        "bond": (r"^# and # make #\.", lambda a, b, c: a + b == c == task.top),
        "double": (r"Double # is #\.", lambda a, b: 2 * a == b == task.answer),
        "ahead": (r"\. # is more than #\.", lambda a, b: task.answer == a > b),
        "land": (r"(?:^|, )#\.", lambda a: a == task.answer),
    }
    first_number = r"^#(?:[.:]| is| goes)", lambda a: a == task.number
    pattern, is_true = sums.get(task.kind, first_number)
    assert is_true(*said(pattern, words)), words
    if ": " in words:
        assert value_in_tens(words.split(": ")[1].rstrip(".")) == task.number


def every_task(kind):
    """Yield a task for each picture that a kind of task draws."""
    about = ACTIVITIES[kind]
    # The range only chooses frames or blocks for these, and where a row of squares must end.
    tops = [20, 21, 100] if kind in ("find", "match", "dots", "hidden", "tens", "land") else None
    for top in tops or range(about.least_top, about.most_top + 1):
        if kind == "far" and top < about.most_top:
            continue
        for number in about.numbers(top):
            if kind == "far":
                for foot in range(1, top - number + 1):
                    yield tasks.how_far(foot, foot + number, top, Random(0))
                    yield tasks.how_far(foot + number, foot, top, Random(0))
            elif kind == "ahead":
                rival = number - 1 or top  # neighbours are the hardest to tell apart
                yield Task(kind, top, number, (number, rival)[:: (-1) ** number])
            else:
                seeds = range(1 if kind == "line" else 40)
                made = (tasks.make(kind, number, top, Random(seed)) for seed in seeds)
                is_shuffle = kind in ("dots", "pairs")  # which place their loose dots by chance
                yield from {() if is_shuffle else task.given: task for task in made}.values()


def wrong_taps(task):
    wrong = [option for option in task.options if not task.is_right(option)]
    return wrong[:1] if task.kind in ("line", "far") else wrong


@pytest.mark.parametrize("kind", ACTIVITIES)
@pytest.mark.slow
def test_each_hint_followed_on_its_picture_leads_to_the_answer(kind):
    for task in every_task(kind):
        check_answer(task)
        for tapped in wrong_taps(task):
            words = task_script.hint(task, tapped)
            shapes = seen(task, Showing([tapped], covered=True))
            assert task.is_right(follow(task, words, shapes)), (task, words)
            start = task.given[0] if kind == "land" else None
            check_remarks(words, start, task.answer, tapped)


@pytest.mark.parametrize("kind", ACTIVITIES)
def test_in_every_range_the_words_are_true_and_the_answer_is_on_a_card(kind):
    about = ACTIVITIES[kind]
    for top in range(about.least_top, about.most_top + 1):
        for number in about.numbers(top):
            task = tasks.make(kind, number, top, Random(top))
            assert task.answer in task.options
            check_answer(task)
            for tapped in wrong_taps(task):
                words = f"{task_script.question(task)} {task_script.hint(task, tapped)}"
                assert not re.search(r"(?<![-\w])one (hop|dot|ten|one|square)s", words.lower())
                start = task.given[0] if kind == "land" else None
                check_remarks(words, start, task.answer, tapped)


def test_the_longest_ladders_on_the_largest_board_can_be_added_up():
    for distance in range(100, 1000):
        task = tasks.how_far(1, 1 + distance, 1000, Random(0))
        (tapped,) = wrong_taps(task)
        words = task_script.hint(task, tapped)
        assert count_jumps(words, seen(task, Showing([tapped]))) == distance


def test_with_fox_on_three_the_hint_leads_to_two_more():
    task = tasks.make("bond", 2, 5, Random(0))
    words = task_script.hint(task, 1)
    assert words == "Count the hops from three to five."
    assert follow(task, words, seen(task, Showing([1]))) == 2


def walk(words, start):
    """Return the squares counted by a child who is told how many hops, and where to turn."""
    hops, named = said(r"(?:^|Count )# hops? (?:back )?from #\.", words)
    assert named == start
    (turning,) = said(r"Turn back at #\.", words) or [None]
    step = -1 if "back from" in words else 1
    squares = [start]
    for _ in range(hops):
        if squares[-1] == turning:
            step = -1
        squares.append(squares[-1] + step)
    return tuple(squares[1:])


def every_count(rules):
    """Yield a game at each point of each move."""
    for start, throw in product(range(rules.home), rules.die.scores):
        if start in rules.jumps:
            continue
        game = CountingGame.new(rules, Choices("alone"), squares=[start])
        turn = game.roll(throw)
        is_bounce = turn.path and turn.path[-1] != start + len(turn.path)
        # On the way out, the middle of a move is like the start of a shorter one.
        for steps in range(len(turn.path) if is_bounce else min(1, len(turn.path))):
            turn.steps = steps
            yield game


GAMES = {stage: rules_for(stage) for stage in ("ten", "twenty", "hundred", "snakes")}
GAMES["bounce"] = bw.SnakesAndLadders(bw.Board(size=12, columns=5), finish="bounce")


@pytest.mark.parametrize("straight", [False, True])
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_on_the_board_each_hint_is_true_of_the_tap_and_shows_the_way(name, straight):
    rules = GAMES[name]
    layout = CountingLayout(rules.board)

    def square_at(point):
        return next(at for at in range(rules.home + 1) if layout.cell(at).holds(point))

    for game in every_count(rules):
        game.choices = Choices("alone", landing=straight)
        turn = game.turn
        wanted = turn.wanted(straight)
        asked = script.request(turn, straight)
        if straight:
            assert walk(asked, turn.at) == turn.ahead
        assert ("back from" in asked) == (turn.ahead[0] < turn.at)
        for tapped in layout.squares_in(layout.view(turn.start, rules.die.scores[-1])):
            slip = turn.slip(tapped, straight, rules.board.columns)
            if turn.hops_to(tapped, straight) or not slip:
                continue
            turn.misses = [tapped]
            words = script.help_with(slip, turn, straight)
            check_remarks(words, turn.at, wanted, tapped)
            if "We need" in words:
                assert said(r"We need #[.:]", words) == [wanted]
                continue
            if straight:
                assert walk(words, turn.at) == turn.ahead
            marks = game_pictures.marks(layout, game, Help(slip, tapped))
            assert game_pictures.paths(layout, game, Help(slip, tapped))[-1] == []  # no hand yet
            if "jumps over" in words:
                (over,) = said(r"over # squares?\.", words.replace("over a ", "over one "))
                assert tapped == turn.at + (over + 1) * (wanted - turn.at)
                (ring,) = (each for each in marks if getattr(each, "stroke", "") == HELP_COLOUR)
                assert {square_at(corner) for corner in ring.points} == {wanted}
                continue
            *lead_up, (tail, tip) = arrows(marks, HELP_COLOUR)
            if "Follow the arrow" not in words:
                assert not lead_up
                assert square_at(tail) == turn.at
                assert square_at(tip) == turn.ahead[0]
                continue
            first = square_at(tail)
            shown = tuple(square_at(end) for _, end in lead_up) or (first,)
            assert shown == turn.ahead[: turn.ahead.index(first) + 1]
            # The arrow points along its row in the order of the count.
            step = 1 if turn.ahead[0] > turn.at else -1
            for other in (first - 1, first + 1):
                if 0 < other <= rules.home and layout.cell(other).y == layout.cell(first).y:
                    along = layout.cell(other).x - layout.cell(first).x
                    assert (tip[0] - tail[0]) * along * (other - first) * step > 0
