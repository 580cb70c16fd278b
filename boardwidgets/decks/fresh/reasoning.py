"""Questions about evidence, experiments and algorithms. Their boards and dates are imagined."""

from random import Random

from boardwidgets.decks.fresh.drafts import Draft, Generator
from boardwidgets.language import _
from boardwidgets.phrases import listed


def what_a_board_proves(luck: Random) -> Draft:
    made = luck.randrange(1700, 1900)
    claimed = 100 * luck.randint(2, 14)
    ask = _(
        "Imagine a board on which its maker wrote the year %(made)s. "
        "A toy box says that its game began in the year %(claimed)s. What does the board show?",
        made=made,
        claimed=claimed,
    )
    slips = [
        (
            _("The game began in %(year)s", year=made),
            _("Older boards may have been lost."),
        ),
        (
            _("The game existed by %(year)s", year=claimed),
            _("Only the box says so. What is its evidence?"),
        ),
        (
            _("The box is wrong"),
            _("Having no evidence for a claim does not prove it false."),
        ),
    ]
    answer = _("The game existed by %(year)s", year=made)
    return Draft(ask, answer, _("Claim only what the object itself proves."), slips)


def change_one_thing(luck: Random) -> Draft:
    def game(sides: int, snakes: int) -> str:
        # Translators: describes a game: the sides of its die, and how many snakes it has.
        return _("Sides: %(sides)s. Snakes: %(snakes)s", sides=sides, snakes=snakes)

    sides, other_sides = luck.sample((4, 6, 8, 10), 2)
    snakes, other_snakes = luck.sample(range(2, 10), 2)
    wanted = game(other_sides, snakes)
    unwanted = game(sides, other_snakes)
    ask = _(
        "Your game has a die with %(sides)s sides, and %(snakes)s snakes. "
        "To test whether the die matters, which game do you compare it with?",
        sides=sides,
        snakes=snakes,
    )
    if luck.random() < 0.5:
        wanted, unwanted = unwanted, wanted
        ask = _(
            "Your game has a die with %(sides)s sides, and %(snakes)s snakes. "
            "To test whether the snakes matter, which game do you compare it with?",
            sides=sides,
            snakes=snakes,
        )
    slips = [
        (game(other_sides, other_snakes), _("With two changes, which made the difference?")),
        (unwanted, _("That changes the other thing.")),
        (game(sides, snakes), _("That changes nothing.")),
    ]
    return Draft(ask, wanted, _("Change only the thing that you are testing."), slips)


def first_rule_that_fits(luck: Random) -> Draft:
    # Translators: things that a Ludo bot can do, to go in a list.
    moves = [_("capture"), _("enter a token"), _("reach safety"), _("move the leader")]
    luck.shuffle(moves)
    possible = luck.sample(moves, luck.randint(2, 3))
    answer = min(possible, key=moves.index)
    later = _("An earlier rule can be followed.")
    cannot = _("It cannot do that on this turn.")
    ask = _(
        "A bot does the first of these that it can: %(rules)s. "
        "On this turn it can only %(possible)s. What does it do?",
        rules=listed(moves),
        possible=listed(possible, "or"),
    )
    slips = [(move, later if move in possible else cannot) for move in moves]
    return Draft(ask, answer, _("Go through the rules in order."), slips)


GENERATORS: dict[str, tuple[Generator, ...]] = {
    "using-sources": (what_a_board_proves,),
    "fair-tests": (change_one_thing,),
    "following-rules": (first_rule_that_fits,),
}
