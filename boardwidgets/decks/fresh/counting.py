"""Questions about counting and place value."""

from random import Random

from boardwidgets.decks.fresh.drafts import Draft, Generator, Slip
from boardwidgets.language import _


def _miscounts(count: int) -> list[Slip]:
    missed = _("One was missed. Touch each as you count it.")
    twice = _("One was counted twice. Touch each only once.")
    slowly = _("Count slowly, with one number for each.")
    return [(count - 1, missed), (count + 1, twice), (count - 2, slowly), (count + 2, slowly)]


def _reversed(number: int) -> int:
    return int(str(number)[::-1])


def scattered_dots(luck: Random) -> Draft:
    count = luck.randint(1, 6)
    hint = _("Look for twos and threes.")
    picture = f"scattered {count} {luck.randrange(100)}"
    return Draft(_("How many dots?"), count, hint, _miscounts(count), picture)


def dots_in_a_frame(luck: Random) -> Draft:
    count = luck.randint(1, 10)
    slips = [*_miscounts(count), (10 - count, _("Count the dots, and not the gaps."))]
    return Draft(_("How many dots?"), count, _("A full row is 5."), slips, f"dots {count}")


def dots_to_count(luck: Random) -> Draft:
    count = luck.randint(4, 10)
    slips = _miscounts(count)
    if count in (6, 9):
        slips.append((15 - count, _("A 6 has its loop at the bottom, and a 9 at the top.")))
    picture = f"scattered {count} {luck.randrange(100)}"
    return Draft(_("How many dots?"), count, _("Touch each as you count it."), slips, picture)


def _teen_slips(count: int) -> list[Slip]:
    if count == 20:
        both_tens = _("There are two tens here. Count them both.")
        return [(2, _("Two tens needs a 0 in the ones.")), (10, both_tens), *_miscounts(count)]
    return [
        (10 * (count - 10), _("That many tens is a lot more. Here there is one ten.")),
        (_reversed(count), _("The tens are written first.")),
        (count - 10, _("Count the ten too.")),
        *_miscounts(count)[:2],
    ]


def teen_in_frames(luck: Random) -> Draft:
    count = luck.randint(11, 20)
    hint = _("A full frame is 10. Count on from there.")
    return Draft(_("How many dots?"), count, hint, _teen_slips(count), f"dots {count}")


def ten_and_some(luck: Random) -> Draft:
    ones = luck.randint(1, 10)
    ask = f"10 + {ones} = ?" if luck.random() < 0.5 else f"{ones} + 10 = ?"
    slips = _teen_slips(10 + ones)
    if ones < 10:
        slips.append((f"10{ones}", _("The ones take the place of the 0.")))
    return Draft(ask, 10 + ones, _("Count on from 10."), slips, f"dots {10 + ones}")


def rods_and_cubes(luck: Random) -> Draft:
    number = luck.randint(21, 99)
    tens, ones = divmod(number, 10)
    slips: list[Slip] = [
        (_reversed(number), _("The tens are written first.")),
        (tens + ones, _("Each rod is 10, and not 1.")),
        (number - 10, _("Count the rods again.")),
        (number + 10, _("Count the rods again.")),
    ]
    if ones:
        slips.append((f"{tens}0{ones}", _("The ones take the place of the 0.")))
    hint = _("Count the rods in tens, and then count on in ones.")
    return Draft(_("What number is this?"), number, hint, slips, f"blocks {number}")


def largest_or_smallest(luck: Random) -> Draft:
    small, large = sorted(luck.sample(range(1, 10), 2))
    if luck.random() < 0.5:
        numbers = [small, large, luck.randint(1, 10)]
        hint = _("Count from 1. The later a number comes, the larger it is.")
    else:
        numbers = [10 * small + large, 10 * large + small, 10 * small + luck.randrange(10)]
        hint = _("Compare the tens first, and then the ones.")
    luck.shuffle(numbers)
    named = dict(zip("abc", numbers, strict=True))
    if luck.random() < 0.5:
        ask = _("Which is largest: %(a)s, %(b)s or %(c)s?", **named)
        answer = max(numbers)
    else:
        ask = _("Which is smallest: %(a)s, %(b)s or %(c)s?", **named)
        answer = min(numbers)
    return Draft(ask, answer, hint, [(each, hint) for each in numbers])


def hidden_number(luck: Random) -> Draft:
    step = luck.choice((1, 1, -1))
    first = luck.randint(4, 46)
    row = [first + step * place for place in range(4)]
    hidden = luck.randint(1, 3)
    answer = row[hidden]
    shown = ", ".join("?" if each == answer else str(each) for each in row)
    slips: list[Slip] = [
        (answer - 2 * step, _("Are the numbers going up, or down?")),
        (answer + step, _("That skips a number.")),
        (_reversed(answer), _("The tens are written first.")),
        (answer - 10, _("Look at the tens again.")),
        (answer + 10, _("Look at the tens again.")),
    ]
    return Draft(shown, answer, _("Say the numbers aloud, in order."), slips)


def hop_on(luck: Random) -> Draft:
    top = luck.choice((10, 20))
    roll = luck.randint(1, 6 if top == 20 else 3)
    start = luck.randint(1, top - roll)
    ask = _("Fox is on %(start)s and rolls %(roll)s. Where does Fox land?", start=start, roll=roll)
    slips: list[Slip] = [
        (start + roll - 1, _("Do not count the square that Fox is on.")),
        (start + roll + 1, _("That is one hop too many.")),
        (roll, _("Begin where Fox is, and not at 0.")),
        (start - roll, _("Fox hops on, and not back.")),
        (start + roll + 2, _("Hop on every square, and skip none.")),
    ]
    hint = _("Say the next number at each hop.")
    return Draft(ask, start + roll, hint, slips, f"fox {top} {start}")


def arrow_on_a_line(luck: Random) -> Draft:
    top = luck.choice((10, 20, 50, 100))
    step = top // 10
    steps = luck.randint(1, 9)
    slips: list[Slip] = [
        (steps, _("Each step is more than 1. Look at the end of the line.")),
        (step * (steps + 1), _("Count the steps, and not the marks. The first mark is 0.")),
        (step * (steps - 1), _("Count the steps again.")),
        (top - step * steps, _("Count from 0, and not from the other end.")),
    ]
    ask = _("Which number does the arrow point at?")
    hint = _("The line has ten equal steps. What is one step worth?")
    return Draft(ask, step * steps, hint, slips, f"arrow {top} {step * steps}")


def ten_more_or_less(luck: Random) -> Draft:
    number = luck.randint(11, 89)
    way = luck.choice((1, -1))
    more = _("What is 10 more than %(number)s?", number=number)
    less = _("What is 10 less than %(number)s?", number=number)
    slips: list[Slip] = [
        (number + way, _("Change the tens, and not the ones.")),
        (number - 10 * way, _("Does it ask for more, or for less?")),
        (number + 9 * way, _("The ones stay the same.")),
        (number + 11 * way, _("The ones stay the same.")),
        (number + 20 * way, _("Change it by only one ten.")),
    ]
    hint = _("Add one rod, or take one away.")
    return Draft(more if way > 0 else less, number + 10 * way, hint, slips, f"blocks {number}")


def odd_or_even(luck: Random) -> Draft:
    number = luck.randint(1, 20) if luck.random() < 0.6 else luck.randint(21, 99)
    # Translators: this and "Odd" are said of a number.
    words = _("Even"), _("Odd")
    in_pairs = _("Put them in pairs. Is one left over?")
    hint = in_pairs if number <= 20 else _("Only the last digit matters.")
    ask = _("Is %(number)s odd or even?", number=number)
    picture = f"pairs {number}" if number <= 20 else ""
    return Draft(ask, words[number % 2], hint, [(words[1 - number % 2], hint)], picture, 2)


GENERATORS: dict[str, tuple[Generator, ...]] = {
    "small-amounts": (scattered_dots,),
    "numerals-to-10": (dots_in_a_frame, dots_to_count),
    "teen-numbers": (teen_in_frames, ten_and_some),
    "tens-and-ones": (rods_and_cubes,),
    "comparing": (largest_or_smallest,),
    "number-order": (hidden_number,),
    "counting-on": (hop_on,),
    "number-line": (arrow_on_a_line,),
    "ten-more": (ten_more_or_less,),
    "odd-and-even": (odd_or_even,),
}
