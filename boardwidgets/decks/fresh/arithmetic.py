"""Questions about the four operations, fractions and negative numbers."""

from fractions import Fraction
from math import lcm
from random import Random

from boardwidgets.decks.fresh.drafts import (
    DIVIDED,
    MINUS,
    TIMES,
    Draft,
    Generator,
    Slip,
    decimal,
    signed,
)
from boardwidgets.language import _


def _one_out(answer: int) -> list[Slip]:
    return [
        (answer + 1, _("Do not count the number that you start on.")),
        (answer - 1, _("You stopped one too soon. Count again.")),
    ]


def _proper_fraction(luck: Random, bottoms: tuple[int, ...]) -> Fraction:
    bottom = luck.choice(bottoms)
    return Fraction(luck.randrange(1, bottom), bottom)


def missing_part(luck: Random) -> Draft:
    whole = luck.choice((5, 10, 10, 20))
    part = luck.randrange(1, whole)
    slips: list[Slip] = [
        (whole + part, _("Find the missing part. Do not add the two numbers.")),
        (part, _("That is the part that you have. How many more are needed?")),
        *_one_out(whole - part),
    ]
    ask = f"{part} + ? = {whole}" if luck.random() < 0.5 else f"? + {part} = {whole}"
    picture = f"dots {part}" if whole == 10 else ""
    return Draft(ask, whole - part, _("Count on from the part that you have."), slips, picture)


def double(luck: Random) -> Draft:
    number = luck.randint(1, 12)
    slips: list[Slip] = [
        (number + 2, _("Add the same number again, and not 2.")),
        (number, _("Add the same number again.")),
        (2 * number + 1, _("A double makes pairs, with none left over.")),
        (2 * number - 1, _("A double makes pairs, with none left over.")),
        (2 * number + 2, _("Count the pairs again.")),
    ]
    ask = _("What is double %(number)s?", number=number)
    return Draft(ask, 2 * number, _("Count both rows."), slips, f"array 2 {number}")


def half(luck: Random) -> Draft:
    number = 2 * luck.randint(2, 12)
    slips: list[Slip] = [
        (2 * number, _("That is double. Half is smaller.")),
        (number - 2, _("Share it into two equal parts. Do not take 2 away.")),
        (number // 2 + 1, _("Double your answer, to check it.")),
        (number // 2 - 1, _("Double your answer, to check it.")),
    ]
    ask = _("What is half of %(number)s?", number=number)
    return Draft(ask, number // 2, _("Count one row."), slips, f"array 2 {number // 2}")


def add(luck: Random) -> Draft:
    first = luck.randint(12, 68)
    second = luck.randint(5, 99 - first)
    total = first + second
    tens = first // 10 + second // 10
    ones = first % 10 + second % 10
    slips: list[Slip] = [
        (10 * tens + ones % 10, _("The ones make a new ten. Add that in.")),
        (f"{tens}{ones}", _("Ten of the ones make one more ten.")),
        (total - 1, _("Do not count the number that you start on.")),
        (total + 10, _("Look at the tens again.")),
        (total + 1, _("Look at the ones again.")),
    ]
    return Draft(f"{first} + {second} = ?", total, _("Add the tens, and then the ones."), slips)


def _subtraction_slips(large: int, small: int) -> list[Slip]:
    by_columns = 10 * (large // 10 - small // 10) + abs(large % 10 - small % 10)
    return [
        (by_columns, _("The ones cannot be swapped round. Break up a ten.")),
        (large + small, _("That adds the two numbers.")),
        (large - small - 10, _("Look at the tens again.")),
    ]


def subtract(luck: Random) -> Draft:
    large = luck.randint(21, 99)
    small = luck.randint(4, large - 4)
    hint = _("Take away the tens, and then the ones.")
    ask = f"{large} {MINUS} {small} = ?"
    slips = [
        *_subtraction_slips(large, small),
        (large - small + 1, _("Do not count the number that you start on.")),
        (large - small - 1, _("That takes away one too many.")),
    ]
    return Draft(ask, large - small, hint, slips)


def length_of_a_jump(luck: Random) -> Draft:
    low = luck.randint(2, 60)
    high = low + luck.randint(3, 35)
    ends = {"low": low, "high": high}
    ladder = _("A ladder goes up from %(low)s to %(high)s. How much does it add?", **ends)
    snake = _("A snake goes down from %(high)s to %(low)s. How much does it take away?", **ends)
    hint = _("Count up from the smaller number, in tens and then in ones.")
    slips = [*_subtraction_slips(high, low), *_one_out(high - low)]
    return Draft(luck.choice((ladder, snake)), high - low, hint, slips)


def multiply(luck: Random) -> Draft:
    rows = luck.randint(2, 9)
    columns = luck.randint(2, 12)
    product = rows * columns
    slips: list[Slip] = [
        (rows + columns, _("That adds them. Count equal rows.")),
        (product - columns, _("That is one row too few.")),
        (product + columns, _("That is one row too many.")),
        (product - rows, _("That is one too few in each row.")),
        (product + rows, _("That is one too many in each row.")),
    ]
    hint = _("Count up a row at a time.")
    return Draft(f"{rows} {TIMES} {columns} = ?", product, hint, slips, f"array {rows} {columns}")


def divide(luck: Random) -> Draft:
    table = luck.randint(2, 12)
    answer = luck.randint(2, 12)
    check = _("Multiply your answer back, to check it.")
    slips: list[Slip] = [
        (table * answer - table, _("That takes away only once. How many times could you do it?")),
        (answer + 1, check),
        (answer - 1, check),
        (answer - 2, check),
    ]
    ask = f"{table * answer} {DIVIDED} {table} = ?"
    return Draft(ask, answer, _("Use the times table backwards."), slips)


def pick_the_multiple(luck: Random) -> Draft:
    table = luck.choice((3, 4, 6, 7, 8, 9))
    answer = table * luck.randint(3, 12)
    tempting = [
        (10 * luck.randint(1, 7) + table, _("Ending in that digit does not make it a multiple.")),
        (table // 2, _("A multiple is never smaller than its number.")),
        (answer + luck.choice((1, -1, 2, -2)), _("Count up in steps. You would miss that one.")),
        (answer + 10, _("Count up in steps. You would miss that one.")),
    ]
    slips = [(number, hint) for number, hint in tempting if number % table]
    ask = _("Which of these is a multiple of %(number)s?", number=table)
    return Draft(ask, answer, _("Count up in steps of that number."), slips)


def first_shared_square(luck: Random) -> Draft:
    fox, owl = luck.sample(range(2, 11), 2)
    first = lcm(fox, owl)
    slips: list[Slip] = [
        (fox + owl, _("That adds the hops. List the numbers that each lands on.")),
        (fox * owl, _("Both land there, but they meet sooner.")),
        (2 * first, _("Both land there, but they meet sooner.")),
        (max(fox, owl), _("Only one of them lands there.")),
        (first - min(fox, owl), _("Only one of them lands there.")),
    ]
    ask = _(
        "From 0, Fox hops %(fox)s at a time, and Owl %(owl)s. "
        "What is the first number after 0 that both land on?",
        fox=fox,
        owl=owl,
    )
    return Draft(ask, first, _("List the numbers that each lands on."), slips)


def fraction_of_an_amount(luck: Random) -> Draft:
    top, bottom = _proper_fraction(luck, (2, 3, 4, 5, 8, 10)).as_integer_ratio()
    part = luck.randint(2, 12)
    amount = part * bottom
    slips: list[Slip] = [
        (part, _("That is only one of the parts.")),
        (amount - top * part, _("That is what is left over.")),
        (amount - bottom, _("Divide by the bottom number. Do not take it away.")),
        (amount * bottom, _("Divide by the bottom number. Do not multiply by it.")),
        (bottom, _("That is how many parts there are. How big is each?")),
    ]
    ask = _("What is %(fraction)s of %(amount)s?", fraction=f"{top}/{bottom}", amount=amount)
    hint = _("Divide by the bottom number, and multiply by the top.")
    return Draft(ask, top * part, hint, slips, f"bar {top} {bottom}")


def fraction_converted(luck: Random) -> Draft:
    share = _proper_fraction(luck, (2, 4, 5, 8, 10, 20))
    top, bottom = share.as_integer_ratio()
    divide_it = _("A fraction is a division. Its digits are not just copied.")
    wrong = [
        (Fraction(f"0.{top}{bottom}"), divide_it),
        (Fraction(f"{top}.{bottom}"), divide_it),
        (share / 10, _("Check where the point goes.")),
        (1 - share, _("That is the part that is not shaded.")),
    ]
    picture = f"bar {top} {bottom}"
    if luck.random() < 0.5:
        ask = _("What is %(fraction)s as a decimal?", fraction=share)
        slips = [(decimal(value), hint) for value, hint in wrong]
        return Draft(ask, decimal(share), _("Divide the top by the bottom."), slips, picture)
    ask = _("What is %(fraction)s as a percentage?", fraction=share)
    slips = [(f"{decimal(100 * value)}%", hint) for value, hint in wrong]
    return Draft(ask, f"{decimal(100 * share)}%", _("Find that fraction of 100."), slips, picture)


def through_zero(luck: Random) -> Draft:
    start = luck.choice([*range(-9, 0), *range(1, 5)])
    size = luck.randint(max(2, start + 1), 12)
    way = -1 if start > 0 else luck.choice((1, -1))
    answer = start + way * size
    crosses_zero = start * answer < 0
    zero_counts = _("0 is one of the numbers, so count it too.")
    slips = [
        (signed(-answer), _("Does it end above 0, or below?")),
        (signed(start - way * size), _("Adding goes up the line, and taking away goes down.")),
        (signed(answer - way), _("Do not count the number that you start on.")),
        (signed(answer + way), zero_counts if crosses_zero else _("That is one hop too many.")),
    ]
    ask = f"{signed(start)} {'+' if way > 0 else MINUS} {size} = ?"
    return Draft(ask, signed(answer), _("Picture a number line that goes below 0."), slips)


GENERATORS: dict[str, tuple[Generator, ...]] = {
    "number-bonds": (missing_part,),
    "doubles": (double, half),
    "add-and-subtract": (add, subtract),
    "differences": (length_of_a_jump,),
    "times-tables": (multiply, divide),
    "multiples": (pick_the_multiple, first_shared_square),
    "fractions-of-amounts": (fraction_of_an_amount,),
    "fractions-as-decimals": (fraction_converted,),
    "negative-numbers": (through_zero,),
}
