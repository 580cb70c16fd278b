"""Questions about two or more throws."""

from fractions import Fraction
from math import comb
from random import Random

from boardwidgets.decks.fresh.drafts import Draft, Generator, Slip, over
from boardwidgets.language import _

_SIDES = (4, 5, 6, 6, 8, 10)


def _chance(luck: Random) -> Fraction:
    bottom = luck.choice((2, 3, 4, 5, 6))
    return Fraction(luck.randrange(1, bottom), bottom)


def how_many_outcomes(luck: Random) -> Draft:
    red = luck.choice(_SIDES)
    blue = luck.choice(_SIDES)
    fewer = min(red, blue)
    slips: list[Slip] = [
        (red + blue, _("Each red score can go with each blue one, so multiply.")),
        (red + blue - 1, _("That counts the totals. A total can come about in several ways.")),
        (red * blue - comb(fewer, 2), _("Red 1 with blue 2 is not red 2 with blue 1.")),
        (2 * red * blue, _("That counts each outcome twice.")),
    ]
    ask = _(
        "A red die has %(red)s sides, and a blue die has %(blue)s. Both are rolled. "
        "How many outcomes are there?",
        red=red,
        blue=blue,
    )
    hint = _("Imagine a table, with a row for each red score and a column for each blue one.")
    return Draft(ask, red * blue, hint, slips)


def total_of_two_dice(luck: Random) -> Draft:
    sides = luck.choice((4, 5, 6, 6))
    total = luck.randint(2, 2 * sides)
    ways = sides - abs(total - sides - 1)
    outcomes = sides**2
    one_double = _("Count again. A double happens in only one way.")
    slips: list[Slip] = [
        (over(1, 2 * sides - 1), _("The totals are not equally likely. Count the outcomes.")),
        (over((ways + 1) // 2, outcomes), _("Red 1 with blue 2 is not red 2 with blue 1.")),
        (over(ways, 2 * sides), _("Multiply the sides to count the outcomes. Do not add them.")),
        (over(1, outcomes), _("That is one outcome. How many give this total?")),
        (over(ways + 1, outcomes), _("Count the cells again.") if total % 2 else one_double),
    ]
    ask = _(
        "Two fair dice are each numbered 1 to %(sides)s. "
        "What is the probability of a total of %(total)s?",
        sides=sides,
        total=total,
    )
    hint = _("Count the cells of the table that give this total.")
    return Draft(ask, over(ways, outcomes), hint, slips, f"outcomes {sides} {sides}")


def both_happen(luck: Random) -> Draft:
    fox = _chance(luck)
    owl = _chance(luck)
    slips: list[Slip] = [
        (fox + owl, _("Both together is less likely than either. Multiply, and do not add.")),
        (
            over(fox.numerator * owl.numerator, fox.denominator + owl.denominator),
            # Translators: the denominators.
            _("Multiply the bottoms too."),
        ),
        (over(1, 4), _("The four outcomes are not equally likely.")),
        ((1 - fox) * (1 - owl), _("That is the probability that neither does.")),
    ]
    ask = _(
        "Fox climbs a ladder with probability %(fox)s. Independently, Owl does with probability "
        "%(owl)s. What is the probability that both do?",
        fox=fox,
        owl=owl,
    )
    return Draft(ask, fox * owl, _("Multiply along the branches of a tree."), slips)


def at_least_one(luck: Random) -> Draft:
    fox = _chance(luck)
    owl = _chance(luck)
    neither = (1 - fox) * (1 - owl)
    slips: list[Slip] = [
        (fox + owl, _("Adding counts it twice when both do.")),
        (fox * owl, _("That is the probability that both do.")),
        (neither, _("That is the probability that neither does.")),
        (1 - neither - fox * owl, _("At least one includes both.")),
    ]
    ask = _(
        "Fox climbs a ladder with probability %(fox)s. Independently, Owl does with probability "
        "%(owl)s. What is the probability that at least one does?",
        fox=fox,
        owl=owl,
    )
    return Draft(ask, 1 - neither, _("Find the probability that neither does."), slips)


def first_success(luck: Random) -> Draft:
    chance = _chance(luck)
    throw = luck.randint(2, 4)
    misses = (1 - chance) ** (throw - 1)
    slips: list[Slip] = [
        (chance, _("The earlier throws must all fail, too.")),
        (misses, _("The last throw must succeed, too.")),
        (chance * misses * (1 - chance), _("That has one failure too many.")),
        (chance**throw, _("That is the probability that every throw succeeds.")),
    ]
    ask = _(
        "Each throw succeeds with probability %(chance)s. "
        "What is the probability that the first success is on throw %(throw)s?",
        chance=chance,
        throw=throw,
    )
    return Draft(ask, chance * misses, _("Multiply the failures, and then one success."), slips)


def mean_wait(luck: Random) -> Draft:
    sides = luck.choice((6, 8, 10, 12, 20))
    ways = luck.choice([each for each in range(2, sides) if sides % each == 0])
    wait = sides // ways
    slips: list[Slip] = [
        (sides, _("That is the wait for one score. Several will do here.")),
        (wait - 1, _("Count the roll that succeeds, too.")),
        (sides - ways, _("That is how many scores fail.")),
        (over(ways, sides), _("That is the probability. The rarer it is, the longer the wait.")),
    ]
    ask = _(
        "A fair die has %(sides)s sides, and %(ways)s of them bring a token out. "
        "How many rolls does that take, on average?",
        sides=sides,
        ways=ways,
    )
    return Draft(ask, wait, _("Divide 1 by the probability."), slips)


def exactly_so_many(luck: Random) -> Draft:
    chance = _chance(luck)
    throws = luck.randint(3, 5 if chance.denominator < 5 else 3)
    wanted = luck.randrange(1, throws)
    one_order = chance**wanted * (1 - chance) ** (throws - wanted)
    orders = comb(throws, wanted)
    slips: list[Slip] = [
        (one_order, _("That is one order. The successes could come in several.")),
        (orders * chance**wanted, _("The other throws must fail, too.")),
        (over(1, throws + 1), _("The numbers of successes are not equally likely.")),
        (over(wanted, throws), _("That is the share of the throws, and not a probability.")),
    ]
    ask = _(
        "Each of %(throws)s throws succeeds with probability %(chance)s. "
        "What is the probability that the number of successes is exactly %(wanted)s?",
        throws=throws,
        chance=chance,
        wanted=wanted,
    )
    hint = _("Find the probability of one order, and multiply by the number of orders.")
    return Draft(ask, orders * one_order, hint, slips)


def entry_of_a_matrix(luck: Random) -> Draft:
    sides = luck.choice((4, 6))
    square = luck.randint(1, 30)
    head, tail = (square + each for each in luck.sample(range(1, sides + 1), 2))
    end = luck.choice((head, tail, tail, square + luck.randint(1, sides)))
    ways = (end != head) + (end == tail)
    hints = {
        0: _("Is there any roll that leaves the token there?"),
        1: _("Follow every roll to the end of its snake or ladder."),
        2: _("Two rolls end there only if one of them jumps to it."),
    }
    slips: list[Slip] = [(Fraction(count, sides), hint) for count, hint in hints.items()]
    slips.append((over(1, sides - 1), _("The rolls are equally likely, and not their ends.")))
    ask = _(
        "A fair die has %(sides)s sides. The only snake or ladder goes from %(head)s to %(tail)s. "
        "What is the transition matrix's entry from square %(square)s to square %(end)s?",
        sides=sides,
        head=head,
        tail=tail,
        square=square,
        end=end,
    )
    return Draft(ask, Fraction(ways, sides), _("Count the rolls that end on that square."), slips)


GENERATORS: dict[str, tuple[Generator, ...]] = {
    "sample-space": (how_many_outcomes, total_of_two_dice),
    "combined-events": (both_happen, at_least_one),
    "waiting-times": (first_success, mean_wait),
    "binomial": (exactly_so_many,),
    "transition-matrices": (entry_of_a_matrix,),
}
