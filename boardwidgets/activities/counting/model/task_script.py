"""What is said about each kind of task: the question, the help, and the answer."""

from boardwidgets.activities.counting.model import script
from boardwidgets.activities.counting.model.numerals import in_tens, name, some
from boardwidgets.activities.counting.model.slips import LOOK_ALIKES
from boardwidgets.activities.counting.model.tasks import EVEN, LINE_STEPS, ODD, Task

RIVALS = ("fox", "owl")
PARITIES = {ODD: "odd", EVEN: "even"}


def question(task: Task) -> str:
    number, given = task.number, task.given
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
        case "pairs":
            return f"Put the dots in pairs. Is {name(number)} odd or even?"
    trip = "ladder goes up" if given[1] > given[0] else "snake goes down"
    return f"The {trip} from {name(given[0])} to {name(given[1])}. How far is that?"


def hint(task: Task, tapped: int) -> str:
    slip, given = task.slip(tapped), task.given
    if slip and task.kind == "land":
        return script.hint(slip, given[0], tapped, task.number, straight=True)
    match task.kind:
        case "ahead":
            return "Look at the line. Who is further along?"
        case "line":
            return "Here are some numbers to help. Try again."
        case "tens":
            return f"One ten {_way(task)}. The ones stay the same."
        case "flash":
            return "Look again. What small groups can you see?"
        case "parts":
            return f"Count on from {name(given[0])} to {name(given[0] + task.number)}."
        case "bond":
            return f"Count the empty squares after {name(given[0])}."
        case "double":
            return f"Say {name(given[0])}, then count on {name(given[0])} more."
        case "pairs":
            return "Here they are in pairs. Is one left over?"
        case "far":
            return (
                "Count the big jumps in tens, then the rest in ones."
                if task.number > 10
                else "Count the hops."
            )
    if slip in LOOK_ALIKES:
        return script.hint(slip, 0, tapped, task.number, straight=False)
    match task.kind:
        case "find":
            return script.both(tapped, task.number)
        case "hidden":
            side = "after" if task.number > given[0] else "before"
            neighbour = task.number + (-1 if side == "after" else 1)
            return f"That is {name(tapped)}. What comes just {side} {name(neighbour)}?"
    way = "each dot once" if task.number <= 10 else "the tens, then the ones"
    return f"That is {name(tapped)}. Count {way}."


def answer(task: Task) -> str:
    number, given = task.number, task.given
    match task.kind:
        case "ahead":
            leader = RIVALS[task.options.index(task.answer)].title()
            less, more = map(name, sorted(task.options))
            return f"{leader} is ahead. {more.capitalize()} is more than {less}."
        case "line":
            return f"{name(number).capitalize()} goes here."
        case "land":
            return ", ".join(map(name, range(given[0] + 1, number + 1))).capitalize() + "."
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
            return ", ".join(["a ten"] * tens + ["dot"] * ones)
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
