"""What is said about each kind of task: the question, the help, and the answer."""

from boardwidgets.activities.counting.model import script
from boardwidgets.activities.counting.model.numerals import in_tens, name, some
from boardwidgets.activities.counting.model.tasks import (
    EVEN,
    LARGEST_IN_FRAMES,
    LINE_STEPS,
    ODD,
    Task,
)

RIVALS = ("fox", "owl")
PARITIES = {ODD: "odd", EVEN: "even"}


def question(task: Task) -> str:
    number = task.number
    given = task.given
    match task.kind:
        case "find":
            return f"Find {name(number)}."
        case "match":
            return "Find the number that goes with the picture."
        case "dots":
            return "How many dots?"
        case "ahead":
            return "Who is ahead? Tap the one on the bigger number."
        case "hidden":
            return "Which number is under the leaf?"
        case "line":
            return f"The line goes from zero to {name(task.top)}. Where does {name(number)} go?"
        case "land":
            hops = some(number - given[0], "hop").capitalize()
            return f"{hops} from {script.square(given[0])}. Where does Fox land?"
        case "tens":
            return f"What is ten {_way(task)} than {name(given[0])}?"
        case "flash":
            return "Quick look! How many dots?"
        case "parts":
            whole = name(given[0] + number).capitalize()
            return f"{whole} in all. You can see {name(given[0])}. How many are under the leaf?"
        case "bond":
            return f"Fox is on {name(given[0])}. How many more hops to {name(task.top)}?"
        case "double":
            return f"A double! What is {name(given[0])} and {name(given[0])}?"
        case "pairs" if number == 1:
            return "Here is one dot. Is one odd or even?"
        case "pairs":
            return f"Put the dots in pairs. Is {name(number)} odd or even?"
    trip = "ladder goes up" if given[1] > given[0] else "snake goes down"
    return f"The {trip} from {name(given[0])} to {name(given[1])}. How far is that?"


def hint(task: Task, tapped: int) -> str:
    """Return what to do, on the picture that shows after one miss, to reach the answer."""
    number = task.number
    given = task.given
    slip = task.slip(tapped)
    if slip and task.kind == "land":
        return script.landing_hint(slip, given[0], task.path, tapped)
    if slip:
        return script.look_alike(slip, tapped, number)
    that = f"That is {name(tapped)}."
    match task.kind:
        case "find":
            return script.both(tapped, number)
        case "match":
            how = _count_blocks(number) if _is_in_blocks(task) else _count_frames(number)
            return f"{that} Look beside the question mark. {how}"
        case "dots":
            return f"{that} {_count_frames(number)}"
        case "ahead":
            return "Look at the line. Who is further along?"
        case "hidden" if number == given[0]:
            return f"{that} What comes just before {name(number + 1)}?"
        case "hidden":
            return f"{that} What comes just after {name(number - 1)}?"
        case "line":
            return "Here are some numbers to help. Try again."
        case "tens":
            look = f"The new blocks are one ten {_way(task)}."
            if number % 10:
                return f"{look} The ones stay the same. {_count_blocks(number)}"
            return f"{look} {_count_blocks(number)}"
        case "flash" if number <= 3:  # too few to fall into groups
            return "Look again. Count each dot once."
        case "flash":
            return "Look again. Find small groups of dots. How many dots is that in all?"
        case "parts":
            seen = name(given[0])
            return (
                f"Count on from {seen} to {name(given[0] + number)}. "
                f"Put up a finger for each number after {seen}. How many fingers?"
            )
        case "bond":
            return f"Count the hops from {name(given[0])} to {name(task.top)}."
        case "double":
            return f"Say {name(given[0])}, then count on {name(given[0])} more."
        case "pairs":
            look = (
                "Does the dot have a partner?" if number == 1 else "Does every dot have a partner?"
            )
            return f"{look} Yes means even. No means odd."
    return _count_jumps(number)


def _is_in_blocks(task: Task) -> bool:
    return task.kind == "match" and task.top > LARGEST_IN_FRAMES


def _count_frames(number: int) -> str:
    if number <= 10:
        return "Count each dot once."
    if number % 10 == 0:
        return "A full frame is ten. Count in tens."
    return "A full frame is ten. Count in tens, then count on in ones."


def _count_blocks(number: int) -> str:
    if number < 10:
        return "Count each cube once."
    if number % 10 == 0:
        return "A rod is ten. Count in tens."
    return "A rod is ten. Count in tens, then count on in ones."


def _count_jumps(distance: int) -> str:
    if distance <= 10:
        return "Count the hops on the line."
    if distance > 100:
        return "Add up the numbers above the jumps."
    if distance % 10 == 0:
        return "Each jump is ten. Count in tens."
    return f"Count in tens for each jump of ten. Then count on {name(distance % 10)} more."


def answer(task: Task) -> str:
    number = task.number
    given = task.given
    match task.kind:
        case "ahead":
            leader = RIVALS[task.options.index(task.answer)].title()
            less, more = map(name, sorted(task.options))
            return f"{leader} is ahead. {more.capitalize()} is more than {less}."
        case "line":
            return f"{name(number).capitalize()} goes here."
        case "land":
            return ", ".join(map(name, task.path)).capitalize() + "."
        case "tens":
            return f"Ten {_way(task)} than {name(given[0])} is {name(number)}."
        case "parts" | "bond":
            return (
                f"{name(given[0]).capitalize()} and {name(number)} make {name(given[0] + number)}."
            )
        case "double":
            return f"Double {name(given[0])} is {name(number)}."
        case "pairs":
            why = "One is left over." if number % 2 else "None is left over."
            return f"{name(number).capitalize()} is {PARITIES[task.answer]}. {why}"
        case "far":
            doing = "add" if given[1] > given[0] else "take away"
            return f"{name(given[0]).capitalize()} {doing} {name(number)} is {name(given[1])}."
    called = name(number).capitalize()
    return f"{called}: {in_tens(number)}." if number > 10 else f"{called}."


def help_with(task: Task, misses: list[int]) -> str:
    """Return a hint after one miss, and the answer after more."""
    if len(misses) == 1:
        return hint(task, misses[0])
    return f"{answer(task)} Tap where the hand is."


def described(task: Task) -> str:
    """Return what the picture shows, for somebody who cannot see it."""
    match task.kind:
        case "flash":
            return " and ".join(", ".join(["dot"] * part) for part in on_dice(task.number))
        case "match" | "dots":
            tens, ones = divmod(task.number, 10)
            one = "cube" if _is_in_blocks(task) else "dot"
            return ", ".join(["a ten"] * tens + [one] * ones)
        case "hidden":
            return ", ".join("leaf" if n == task.number else str(n) for n in task.given)
    return question(task)


def on_dice(number: int) -> tuple[int, ...]:
    """Return the faces that show a number at a glance."""
    return (number,) if number <= 6 else (5, number - 5)


def as_given(task: Task, tapped: int) -> str:
    """Return an answer as a teacher would write it down."""
    if task.kind == "line":
        return f"At {tapped / LINE_STEPS * task.top:g}"
    return PARITIES[tapped] if task.kind == "pairs" else str(tapped)


def _way(task: Task) -> str:
    return "more" if task.number > task.given[0] else "less"
