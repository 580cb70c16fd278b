"""What is said about each kind of task: the question, the help, the answer and the praise."""

from collections.abc import Sequence

from boardwidgets.activities.counting.model import script
from boardwidgets.activities.counting.model.numerals import count_of, in_tens, name
from boardwidgets.activities.counting.model.script import sentences
from boardwidgets.activities.counting.model.tasks import LARGEST_IN_FRAMES, LINE_STEPS, ODD, Task
from boardwidgets.engine.players import token_name
from boardwidgets.language import _, ngettext
from boardwidgets.phrases import listed, with_commas

RIVALS = ("fox", "owl")


def question(task: Task) -> str:
    number = name(task.number)
    match task.kind:
        case "find":
            return _("Find %(number)s.", number=number)
        case "match":
            return _("Find the number that goes with the picture.")
        case "dots":
            return _("How many dots?")
        case "ahead":
            return _("Who is ahead? Tap the one on the bigger number.")
        case "hidden":
            return _("Which number is under the leaf?")
        case "line":
            ends = _("The line goes from zero to %(top)s.", top=name(task.top))
            return sentences(ends, _("Where does %(number)s go?", number=number))
        case "land":
            hops = script.hops_from(len(task.path), task.given[0])
            return sentences(hops, _("Where does Fox land?"))
        case "flash":
            return _("Quick look! How many dots?")
        case "pairs" if task.number == 1:
            return _("Here is one dot. Is one odd or even?")
        case "pairs":
            return _("Put the dots in pairs. Is %(number)s odd or even?", number=number)
    return _question_about_a_sum(task)


def _question_about_a_sum(task: Task) -> str:
    first = name(task.given[0])
    match task.kind:
        case "tens" if _is_more(task):
            return _("What is ten more than %(number)s?", number=first)
        case "tens":
            return _("What is ten less than %(number)s?", number=first)
        case "parts":
            return sentences(
                _("%(whole)s in all.", whole=name(task.given[0] + task.number)),
                _("You can see %(part)s.", part=first),
                _("How many are under the leaf?"),
            )
        case "bond":
            return sentences(
                _("Fox is on %(square)s.", square=first),
                _("How many more hops to %(square)s?", square=name(task.top)),
            )
        case "double":
            return _("A double! What is %(number)s and %(number)s?", number=first)
    last = name(task.given[1])
    if task.given[1] > task.given[0]:
        trip = _("The ladder goes up from %(start)s to %(end)s.", start=first, end=last)
    else:
        trip = _("The snake goes down from %(start)s to %(end)s.", start=first, end=last)
    return sentences(trip, _("How far is that?"))


def hint(task: Task, tapped: int) -> str:
    """Return what to do, on the picture that shows after one miss, to reach the answer."""
    number = task.number
    given = task.given
    slip = task.slip(tapped)
    if slip and task.kind == "land":
        return script.landing_hint(slip, given[0], task.path, tapped)
    if slip:
        return script.look_alike(slip, tapped, number)
    that = script.that_is(name(tapped))
    match task.kind:
        case "find":
            return script.both(tapped, number)
        case "match":
            how = _count_blocks(number) if _is_in_blocks(task) else _count_frames(number)
            return sentences(that, _("Look beside the question mark."), how)
        case "dots":
            return sentences(that, _count_frames(number))
        case "ahead":
            return _("Look at the line. Who is further along?")
        case "hidden" if number == given[0]:
            return sentences(that, _("What comes just before %(number)s?", number=name(number + 1)))
        case "hidden":
            return sentences(that, _("What comes just after %(number)s?", number=name(number - 1)))
        case "line":
            return _("Here are some numbers to help. Try again.")
        case "tens":
            more = _("The new blocks are one ten more.")
            look = more if _is_more(task) else _("The new blocks are one ten less.")
            # Translators: the ones digit, in place value.
            ones = _("The ones stay the same.") if number % 10 else ""
            return sentences(look, ones, _count_blocks(number))
        case "flash" if number <= 3:  # too few to fall into groups
            return _("Look again. Count each dot once.")
        case "flash":
            return _("Look again. Find small groups of dots. How many dots is that in all?")
        case "parts":
            seen = name(given[0])
            whole = name(given[0] + number)
            return sentences(
                _("Count on from %(part)s to %(whole)s.", part=seen, whole=whole),
                _("Put up a finger for each number after %(part)s.", part=seen),
                _("How many fingers?"),
            )
        case "bond":
            start = name(given[0])
            return _("Count the hops from %(start)s to %(end)s.", start=start, end=name(task.top))
        case "double":
            return _("Say %(number)s, then count on %(number)s more.", number=name(given[0]))
        case "pairs":
            alone = _("Does the dot have a partner?")
            look = alone if number == 1 else _("Does every dot have a partner?")
            return sentences(look, _("Yes means even. No means odd."))
    return _count_jumps(number)


def _is_in_blocks(task: Task) -> bool:
    return task.kind == "match" and task.top > LARGEST_IN_FRAMES


def _is_more(task: Task) -> bool:
    return task.number > task.given[0]


def _count_frames(number: int) -> str:
    if number <= 10:
        return _("Count each dot once.")
    # Translators: a ten frame is a grid of two rows of five.
    return sentences(_("A full frame is ten."), _count_in_tens(number))


def _count_blocks(number: int) -> str:
    if number < 10:
        return _("Count each cube once.")
    # Translators: a rod is a stick of ten cubes.
    return sentences(_("A rod is ten."), _count_in_tens(number))


def _count_in_tens(number: int) -> str:
    return _("Count in tens, then count on in ones.") if number % 10 else _("Count in tens.")


def _count_jumps(distance: int) -> str:
    if distance <= 10:
        return _("Count the hops on the line.")
    if distance > 100:
        return _("Add up the numbers above the jumps.")
    if distance % 10 == 0:
        return _("Each jump is ten. Count in tens.")
    rest = _("Then count on %(number)s more.", number=name(distance % 10))
    return sentences(_("Count in tens for each jump of ten."), rest)


def answer(task: Task) -> str:
    return sentences(*_answer(task))


def _answer(task: Task) -> list[str]:
    number = name(task.number)
    match task.kind:
        case "ahead":
            leader = token_name(RIVALS[task.options.index(task.answer)])
            less, more = map(name, sorted(task.options))
            return [
                _("%(name)s is ahead.", name=leader),
                _("%(more)s is more than %(less)s.", more=more, less=less),
            ]
        case "line":
            return [_("%(number)s goes here.", number=number)]
        case "land":
            # Translators: one number, or several that are counted aloud, said as a sentence.
            return [_("%(numbers)s.", numbers=with_commas(map(name, task.path)))]
        case "pairs" if task.answer == ODD:
            return [_("%(number)s is odd.", number=number), _("One is left over.")]
        case "pairs":
            return [_("%(number)s is even.", number=number), _("None is left over.")]
        case "tens" | "parts" | "bond" | "double" | "far":
            return [_sum(task)]
    if task.number > 10:
        # Translators: as in "Twelve: one ten and two ones."
        return [_("%(number)s: %(parts)s.", number=number, parts=in_tens(task.number))]
    return [_("%(numbers)s.", numbers=number)]


def _sum(task: Task) -> str:
    blanks = {"given": name(task.given[0]), "answer": name(task.number)}
    match task.kind:
        case "tens" if _is_more(task):
            return _("Ten more than %(given)s is %(answer)s.", **blanks)
        case "tens":
            return _("Ten less than %(given)s is %(answer)s.", **blanks)
        case "double":
            return _("Double %(given)s is %(answer)s.", **blanks)
        case "far" if task.given[1] > task.given[0]:
            # Translators: a sum in words, as in "Four add three is seven."
            return _("%(given)s add %(answer)s is %(end)s.", end=name(task.given[1]), **blanks)
        case "far":
            end = name(task.given[1])
            return _("%(given)s take away %(answer)s is %(end)s.", end=end, **blanks)
    whole = name(task.given[0] + task.number)
    return _("%(given)s and %(answer)s make %(whole)s.", whole=whole, **blanks)


def help_with(task: Task, misses: Sequence[int]) -> str:
    """Return a hint after one miss, and the answer after more."""
    if len(misses) == 1:
        return hint(task, misses[0])
    return sentences(answer(task), _("Tap where the hand is."))


def solved(task: Task, misses: Sequence[int]) -> str:
    """Return the answer, with a cheer unless the child had been shown it."""
    # Translators: praise, when a child at last taps the right answer.
    return sentences(_("That is the one.") if len(misses) > 1 else _("Yes!"), answer(task))


def ending(right: int, asked: int) -> str:
    """Return praise for a round, in which so many were right at the first try."""
    if right == asked:
        return _("All done. Every one was right first time!")
    stars = ngettext(
        "You won %(count)s star.", "You won %(count)s stars.", right, count=count_of("stars", right)
    )
    if is_good_round(right, asked):
        return sentences(_("All done."), stars, _("Well counted!"))
    return sentences(_("All done."), stars if right else "", _("You kept on trying."))


def is_good_round(right: int, asked: int) -> bool:
    return 2 * right > asked


def described(task: Task) -> str:
    """Return what the picture shows, for somebody who cannot see it."""
    match task.kind:
        case "flash":
            # Translators: said once for each dot, so that a child who cannot see them can count
            # them.
            return listed(with_commas([_("dot")] * part) for part in on_dice(task.number))
        case "match" | "dots":
            tens, ones = divmod(task.number, 10)
            # Translators: said once for each single cube in a picture.
            one = _("cube") if _is_in_blocks(task) else _("dot")
            # Translators: said once for each rod of ten cubes in a picture.
            return with_commas([_("a ten")] * tens + [one] * ones)
        case "hidden":
            # Translators: said in place of the number that a leaf hides, as in "3, leaf, 5".
            return with_commas(_("leaf") if n == task.number else n for n in task.given)
    return question(task)


def on_dice(number: int) -> tuple[int, ...]:
    """Return the faces that show a number at a glance."""
    return (number,) if number <= 6 else (5, number - 5)


def as_given(task: Task, tapped: int) -> str:
    """Return an answer as a teacher would write it down."""
    if task.kind == "line":
        # Translators: where a child has placed a number on a line.
        return _("At %(place)s", place=f"{tapped / LINE_STEPS * task.top:g}")
    if task.kind == "pairs":
        # Translators: this and "even" are said of a number.
        return _("odd") if tapped == ODD else _("even")
    return str(tapped)
