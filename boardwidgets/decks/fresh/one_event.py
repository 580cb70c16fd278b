"""Questions about the probability of one draw, spin or roll."""

from fractions import Fraction
from random import Random

from boardwidgets.decks.fresh.drafts import Draft, Generator, Slip, decimal, over
from boardwidgets.language import _
from boardwidgets.phrases import listed


def _equal_chances() -> str:
    return _("Count the equally likely outcomes. The colours are not equally likely.")


def _spinner(luck: Random) -> list[int]:
    """Return sectors with some scores twice, so that the scores are not equally likely."""
    scores = luck.sample(range(1, 7), 3)
    return sorted(scores + luck.choices(scores[:2], k=luck.randint(1, 5)))


def _spinner_picture(sectors: list[int]) -> str:
    return " ".join(["spinner", *map(str, sectors)])


def how_likely(luck: Random) -> Draft:
    size = luck.choice((4, 6, 8, 10))
    red = luck.choice((0, size // 2, size, luck.randrange(1, size), luck.randrange(1, size)))
    none = _("Impossible means that there is no way at all.")
    every = _("Certain means that nothing else can happen.")
    compare = _("Is it fewer than half of the counters, exactly half, or more?")
    two_things = _("Two colours need not be equally likely. Compare how many there are.")
    scale: list[Slip] = [
        (_("Impossible"), none),
        (_("Unlikely"), compare),
        (_("Even chance"), two_things),
        (_("Likely"), compare),
        (_("Certain"), every),
    ]
    place = sum([red > 0, 2 * red >= size, 2 * red > size, red == size])
    ask = _("You take a counter without looking. How likely is it to be red?")
    return Draft(ask, scale[place][0], compare, scale, f"bag {red} {size - red} 0")


def counter_from_a_bag(luck: Random) -> Draft:
    red = luck.randint(1, 7)
    blue = luck.randint(1, 7)
    slips: list[Slip] = [
        (over(red, blue), _("Compare the red counters with all of them, and not with the blue.")),
        (over(1, 2), _equal_chances()),
        (over(blue, red + blue), _("That is the probability of blue.")),
        (over(1, red + blue), _("That is one counter. How many are red?")),
    ]
    ask = _("You take a counter without looking. What is the probability that it is red?")
    hint = _("Divide the ways that it can happen by all the equally likely ways.")
    return Draft(ask, over(red, red + blue), hint, slips, f"bag {red} {blue} 0")


def score_on_a_spinner(luck: Random) -> Draft:
    sectors = _spinner(luck)
    score = luck.choice(sectors)
    ways = sectors.count(score)
    slips: list[Slip] = [
        (over(1, len(set(sectors))), _("The scores are not equally likely. The sectors are.")),
        (over(ways, len(sectors) - ways), _("Divide by all the sectors, and not by the others.")),
        (over(score, len(sectors)), _("Count the sectors. The score is only a label.")),
        (over(1, len(sectors)), _("That is one sector. How many have this score?")),
    ]
    ask = _("What is the probability that this spinner scores %(score)s?", score=score)
    hint = _("Divide the ways that it can happen by all the equally likely ways.")
    return Draft(ask, over(ways, len(sectors)), hint, slips, _spinner_picture(sectors))


def not_red(luck: Random) -> Draft:
    red, blue, yellow = (luck.randint(1, 5) for _colour in range(3))
    size = red + blue + yellow
    slips: list[Slip] = [
        (over(red, size), _("That is the probability that it is red.")),
        (over(blue, size), _("There are two colours that are not red.")),
        (over(2, 3), _equal_chances()),
        (over(size - red, red), _("Divide by all the counters.")),
    ]
    ask = _("You take a counter without looking. What is the probability that it is not red?")
    hint = _("Take the probability of red away from 1.")
    return Draft(ask, over(size - red, size), hint, slips, f"bag {red} {blue} {yellow}")


def not_winning(luck: Random) -> Draft:
    chance = Fraction(luck.randint(3, 97), 100)
    slips: list[Slip] = [
        (decimal(chance), _("That is the probability of winning.")),
        (decimal(1 - chance + Fraction(1, 10)), _("Add your answer back on. It should make 1.")),
        (decimal(100 - chance), _("Take it away from 1, and not from 100.")),
        ("0.5", _("Winning and not winning need not be equally likely.")),
    ]
    ask = _(
        "Owl wins with probability %(chance)s. What is the probability that Owl does not win?",
        chance=decimal(chance),
    )
    return Draft(ask, decimal(1 - chance), _("The two probabilities add up to 1."), slips)


def red_or_blue(luck: Random) -> Draft:
    red, blue, yellow = (luck.randint(1, 5) for _colour in range(3))
    size = red + blue + yellow
    slips: list[Slip] = [
        (over(red * blue, size**2), _("Only one counter is taken, so add, and do not multiply.")),
        (over(red + blue, 2 * size), _("Add the tops. The number of counters stays the same.")),
        (over(2, 3), _equal_chances()),
        (over(red + blue, yellow), _("Divide by all the counters.")),
    ]
    ask = _("You take a counter without looking. What is the probability that it is red or blue?")
    hint = _("It cannot be both, so add the two probabilities.")
    return Draft(ask, over(red + blue, size), hint, slips, f"bag {red} {blue} {yellow}")


def after_a_run(luck: Random) -> Draft:
    sides = luck.choice((4, 6, 6, 8, 10))
    run = luck.randint(3, 9)
    blanks = {"sides": sides, "score": luck.randint(1, sides), "run": run}
    drought = _(
        "A fair die has %(sides)s sides. None of its last %(run)s rolls was %(score)s. "
        "What is the probability that the next is %(score)s?",
        **blanks,
    )
    streak = _(
        "A fair die has %(sides)s sides. All of its last %(run)s rolls were %(score)s. "
        "What is the probability that the next is %(score)s?",
        **blanks,
    )
    chance = over(1, sides)
    slips: list[Slip] = [
        (_("More than %(chance)s", chance=chance), _("No score is ever due, or on a lucky run.")),
        (_("Less than %(chance)s", chance=chance), _("A score cannot be used up.")),
    ]
    hint = _("The die cannot know what it did before.")
    answer = _("Exactly %(chance)s", chance=chance)
    return Draft(luck.choice((drought, streak)), answer, hint, slips)


def who_is_likelier(luck: Random) -> Draft:
    sectors = _spinner(luck)
    scores = luck.sample(sorted(set(sectors)), 3)
    foxs, owls = scores[:1], sorted(scores[1:])
    if luck.random() < 0.5:
        foxs, owls = owls, foxs
    foxs_ways = sum(map(sectors.count, foxs))
    owls_ways = len(sectors) - foxs_ways
    hint = _("Count the sectors that each wins on, and not the scores.")
    # Translators: the name of a token, and of a character in questions.
    verdicts = _("Fox"), _("Owl"), _("Neither: it is fair")
    answer = verdicts[2 if foxs_ways == owls_ways else foxs_ways < owls_ways]
    ask = _(
        "Fox wins if this spinner scores %(fox)s, and Owl if it scores %(owl)s. "
        "Who is likelier to win?",
        fox=listed(foxs, "or"),
        owl=listed(owls, "or"),
    )
    return Draft(ask, answer, hint, [(each, hint) for each in verdicts], _spinner_picture(sectors))


def how_many_expected(luck: Random) -> Draft:
    sectors = _spinner(luck)
    score = luck.choice(sectors)
    ways = sectors.count(score)
    each_sector = luck.choice((3, 6, 15, 30, 60, 150))
    spins = each_sector * len(sectors)
    slips: list[Slip] = [
        (each_sector, _("That is for one sector. How many have this score?")),
        (spins // 3, _("The scores are not equally likely. The sectors are.")),
        (spins // 2, _("Happening and not happening need not be equally likely.")),
        (spins - ways * each_sector, _("That is how often you expect the other scores.")),
        (ways, _("That is for one spin for each sector. There are more spins than that.")),
    ]
    ask = _(
        "This spinner is spun %(spins)s times. How many times do you expect it to score %(score)s?",
        spins=spins,
        score=score,
    )
    hint = _("Multiply the probability by the number of spins.")
    return Draft(ask, ways * each_sector, hint, slips, _spinner_picture(sectors))


def expected_score(luck: Random) -> Draft:
    size = luck.choice((4, 5, 8))
    scores = luck.sample(range(1, 10), 3)
    sectors = sorted(scores + luck.choices(scores[:2], k=size - 3))
    slips: list[Slip] = [
        (f"{sum(scores) / 3:.3g}", _("The scores are not equally likely. The sectors are.")),
        (max(scores, key=sectors.count), _("That is the likeliest score, and not the mean.")),
        (sum(sectors), _("That is the total. Divide it by the number of sectors.")),
        (decimal((min(scores) + max(scores)) / 2), _("Use every sector, and not only the ends.")),
    ]
    ask = _("What is this spinner's expected score?")
    hint = _("Multiply each score by its probability, and add up.")
    return Draft(ask, decimal(sum(sectors) / size), hint, slips, _spinner_picture(sectors))


GENERATORS: dict[str, tuple[Generator, ...]] = {
    "likelihood": (how_likely,),
    "equally-likely": (counter_from_a_bag, score_on_a_spinner),
    "not-happening": (not_red, not_winning),
    "either-or": (red_or_blue,),
    "no-memory": (after_a_run,),
    "fair-games": (who_is_likelier,),
    "expected-frequency": (how_many_expected,),
    "expected-value": (expected_score,),
}
