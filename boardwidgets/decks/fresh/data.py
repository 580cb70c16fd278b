"""Questions about results that have been counted."""

from math import comb
from random import Random

from boardwidgets.decks.fresh.drafts import Draft, Generator, Slip, decimal, over
from boardwidgets.language import _
from boardwidgets.phrases import in_figures, listed


def share_of_wins(luck: Random) -> Draft:
    games = luck.choice((20, 25, 40, 50, 80, 200))
    wins = luck.randint(2, games - 2)
    slips: list[Slip] = [
        (over(wins, games - wins), _("Divide by all the games, and not by those that were lost.")),
        (over(games - wins, games), _("That is the relative frequency of losing.")),
        (over(1, 2), _("Use what happened, and not what you would expect.")),
        (wins, _("That is the frequency. Divide it by the number of games.")),
    ]
    ask = _(
        "Owl won %(wins)s of %(games)s games. What is Owl's relative frequency of winning?",
        wins=wins,
        games=games,
    )
    return Draft(ask, over(wins, games), _("Divide the wins by the games."), slips)


def an_average(luck: Random) -> Draft:
    lengths = [*luck.sample(range(8, 30), 3), luck.randint(40, 90)]
    mode = luck.choice(lengths[:3])
    lengths.append(mode)
    lengths[3] -= sum(lengths) % 5  # so that the mean is whole
    luck.shuffle(lengths)
    games = listed(lengths)
    asks = [
        _("Five games took %(games)s turns. What is the mean?", games=games),
        _("Five games took %(games)s turns. What is the median?", games=games),
        _("Five games took %(games)s turns. What is the mode?", games=games),
    ]
    hints = [
        _("Add them up, and divide by how many there are."),
        _("Put them in order, and take the middle one."),
        _("Find the one that comes most often."),
    ]
    averages: list[Slip] = [
        (sum(lengths) // 5, _("That is the mean.")),
        (sorted(lengths)[2], _("That is the median.")),
        (mode, _("That is the mode.")),
    ]
    own_slips: list[Slip] = [
        (sum(lengths), _("That is the total. Share it among the games.")),
        (lengths[2], _("Put them in order first.")),
        (max(lengths), _("That is the largest, and not the most common.")),
    ]
    which = luck.randrange(3)
    slips = [*averages, own_slips[which], (min(lengths), _("That is the shortest game."))]
    return Draft(asks[which], averages[which][0], hints[which], slips)


def best_estimate(luck: Random) -> Draft:
    sizes = luck.choice((10, 20)), luck.choice((50, 100)), luck.choice((500, 1000))
    few, some, many = (
        _("%(wins)s of %(games)s", wins=round(size * luck.uniform(0.3, 0.7)), games=size)
        for size in sizes
    )
    hint = _("The more games there are, the less luck can move the result.")
    slips = [
        (few, hint),
        (some, hint),
        (_("They are equally good"), _("Small samples stray further than large ones.")),
    ]
    ask = _(
        "Three pupils tested one bot. It won %(results)s games. Which result is the most reliable?",
        results=listed(luck.sample([few, some, many], 3)),
    )
    return Draft(ask, many, hint, slips)


def games_for_a_margin(luck: Random) -> Draft:
    games = luck.choice((100, 200, 400, 500, 900))
    factor = luck.choice((2, 3, 4, 5, 10))
    square_root = _("The margin shrinks only as the square root of the number of games.")
    slips: list[Slip] = [
        (in_figures(games * factor), square_root),
        (in_figures(games * factor * 2), square_root),
        (in_figures(games * factor**3), _("That is more than is needed.")),
        (games // factor, _("A smaller margin needs more games, and not fewer.")),
    ]
    ask = _(
        "You play %(games)s games. About how many would divide the margin of error by %(factor)s?",
        games=games,
        factor=factor,
    )
    return Draft(ask, in_figures(games * factor**2), square_root, slips)


def _four_parts(luck: Random) -> list[int]:
    """Return the games with a ladder and a win, only a ladder, only a win, and neither."""
    return luck.sample(range(3, 25), 4)


def neither_happened(luck: Random) -> Draft:
    both, only_ladder, only_won, neither = parts = _four_parts(luck)
    slips: list[Slip] = [
        (neither - both, _("That takes away the games with both twice.")),
        (sum(parts) - both, _("Take away the games with only one of them, too.")),
        (sum(parts) - neither, _("That is how many had at least one.")),
        (only_won + neither, _("That is how many had no ladder. Some of those were won.")),
        (both, _("That is how many had both.")),
    ]
    ask = _(
        "In %(games)s games, Fox took the ladder in %(ladder)s and won %(won)s. "
        "In %(both)s, Fox did both. In how many did Fox do neither?",
        games=sum(parts),
        ladder=both + only_ladder,
        won=both + only_won,
        both=both,
    )
    return Draft(ask, neither, _("Draw a Venn diagram, and fill in the overlap first."), slips)


def given_that(luck: Random) -> Draft:
    both, only_ladder, only_won, _neither = parts = _four_parts(luck)
    given = both + only_ladder
    other = both + only_won
    ask = _("One game is picked. Given that Fox took the ladder, how probable is it that Fox won?")
    if luck.random() < 0.5:
        given, other = other, given
        ask = _(
            "One game is picked. Given that Fox won, how probable is it that Fox took the ladder?"
        )
    slips: list[Slip] = [
        (over(both, other), _("That is the other way round. Which is given?")),
        (over(both, sum(parts)), _("Divide by the games that are given, and not by all of them.")),
        (over(other, sum(parts)), _("That leaves out what is given.")),
        (over(both, given - both), _("Divide by the whole row or column.")),
    ]
    hint = _("Look only at the row or the column that is given.")
    return Draft(ask, over(both, given), hint, slips, " ".join(["table", *map(str, parts)]))


def _at_most(sixes: int, throws: int) -> float:
    ways = sum(comb(throws, each) * 5 ** (throws - each) for each in range(sixes + 1))
    return round(float(ways / 6**throws), 4)


def p_value(luck: Random) -> Draft:
    throws = luck.choice((18, 20, 24, 30, 36, 40))
    sixes = throws // 6 + luck.randint(2, 5)
    below = _at_most(sixes - 1, throws)
    up_to = _at_most(sixes, throws)
    slips: list[Slip] = [
        (f"{1 - up_to:.4f}", _("The result that was seen counts as extreme, too.")),
        (f"{up_to - below:.4f}", _("That is exactly this many. Count anything more extreme, too.")),
        # Translators: the tail of a probability distribution.
        (f"{up_to:.4f}", _("That is the wrong tail.")),
    ]
    ask = _(
        "You suspect that a die favours 6, and it gives %(sixes)s sixes in %(throws)s throws. "
        "For a fair die, P(X ≤ %(fewer)s) = %(below)s and P(X ≤ %(sixes)s) = %(up_to)s. "
        "What is the p-value?",
        sixes=sixes,
        throws=throws,
        fewer=sixes - 1,
        below=f"{below:.4f}",
        up_to=f"{up_to:.4f}",
    )
    hint = _("Find the probability of this many sixes or more.")
    return Draft(ask, f"{1 - below:.4f}", hint, slips)


def conclusion(luck: Random) -> Draft:
    level = luck.choice((1, 5, 10))
    found = level / 100 * luck.choice((0.2, 0.4, 0.7, 1.4, 2.2, 6))
    compare = _("Is the p-value below the level, or above it?")
    no_proof = _("A test weighs evidence. It cannot prove anything.")
    loaded = _("There is evidence that it is loaded")
    unknown = _("There is not enough evidence")
    slips = [
        (loaded, compare),
        (unknown, compare),
        (_("It is proved to be fair"), no_proof),
        (_("It is proved to be loaded"), no_proof),
    ]
    ask = _(
        "A die's test has a p-value of %(found)s. What do you conclude at the %(level)s%% level?",
        found=decimal(found),
        level=level,
    )
    return Draft(ask, loaded if found < level / 100 else unknown, compare, slips)


GENERATORS: dict[str, tuple[Generator, ...]] = {
    "relative-frequency": (share_of_wins,),
    "averages": (an_average,),
    "sample-size": (best_estimate, games_for_a_margin),
    "two-way-tables": (neither_happened,),
    "conditional": (given_that,),
    "hypothesis-tests": (p_value, conclusion),
}
