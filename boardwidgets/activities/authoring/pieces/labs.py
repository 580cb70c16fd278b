"""Labs. Each is checked by making its model, which needs NumPy and so is imported only then."""

from dataclasses import dataclass

from boardwidgets import checks
from boardwidgets.activities.authoring.forms import Argument, Entry, Field, Spot, field_for, group
from boardwidgets.activities.authoring.game_options import SECTORS, Game
from boardwidgets.activities.authoring.options import Chance, Lines, Rows, Whole
from boardwidgets.activities.authoring.piece import Piece
from boardwidgets.activities.authoring.values import Value, Values, built, is_call, made_by
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import LARGEST
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.options import Pick, Switch
from boardwidgets.engine.players import LEVEL_NAMES
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.language import _, gettext, gettext_noop

_DICE = {
    gettext_noop("One die"): "die",
    gettext_noop("Two dice"): "two dice",
    gettext_noop("Six cowrie shells"): "cowries",
    gettext_noop("A loaded die"): "loaded",
    gettext_noop("A mystery die"): "mystery",
}
_VIEWS = {
    # Translators: the numbers that dice or shells can give, or else the marks that pupils got.
    gettext_noop("Scores"): "scores",
    # Translators: a noun: how many throws it takes to get a score.
    gettext_noop("Waits"): "waits",
    # Translators: runs of one score, thrown again and again.
    gettext_noop("Streaks"): "streaks",
    # Translators: after five throws that did not give the score.
    gettext_noop("After five misses"): "due",
}
_LEVELS = {words: level for level, words in LEVEL_NAMES.items()}
_GAME = gettext_noop("Game")
_SIMPLE = Argument(Switch(gettext_noop("Keep it simple, with no margins of error")), False)
_USUAL_ENTRANTS = ["hard", "medium", "easy", "random"]


def is_race(kind: type[Rules]) -> bool:
    return issubclass(kind, NumberedRace)


@dataclass(frozen=True)
class _Die(Entry):
    def field(self, spot: Spot) -> Field:
        is_spinner = is_call(spot.value, "Spinner")
        sectors = spot.value.arguments.get("sectors") if is_spinner else None
        answers = _DICE | ({gettext_noop("Our own spinner"): spot.value} if is_spinner else {})
        kind = field_for(Pick(self.words, answers), spot.inside("kind", spot.value, lambda it: it))
        spinner = SECTORS.field(spot.inside("spinner", sectors, _spinner))
        return group(spot, gettext(self.words), [kind, spinner])


def _spinner(sectors: list[int] | None) -> Value:
    die = made_by("Spinner", sectors=sectors) if sectors else "die"
    built(die)
    return die


def _check_dice_lab(values: Values) -> None:
    from boardwidgets.activities.labs.model.dice_lab import DiceLab

    DiceLab(built(values.get("die", "die")), values.get("watch", "scores"), values.get("score"))


def _check_game_lab(values: Values) -> None:
    from boardwidgets.activities.labs.model.game_lab import USUAL_NAMES, GameLab, NamedRules

    names = checks.items(_("The names"), values.get("names", USUAL_NAMES), 2, 2)
    if names[0] == names[1]:
        raise RulesError(_("The two games need different names."))
    games = [values.get("rules"), *filter(None, [values.get("other")])]
    given = (rules_or_classic(built(game)) for game in games)
    GameLab(list(map(NamedRules, names, given)), values.get("players"))


def _race(game: Value) -> NumberedRace:
    from boardwidgets.analysis.chain import without_choices

    return without_choices(rules_or_classic(built(game)))


def _check_ladder_lab(values: Values) -> None:
    from boardwidgets.activities.labs.model.chance_labs import LadderLab

    LadderLab(_race(values.get("rules")), values.get("start", 28))


def _check_heat_map(values: Values) -> None:
    from boardwidgets.activities.labs.model.heat_map import HeatMap

    HeatMap(_race(values.get("rules")), values.get("turn", 3))


def _check_bot_lab(values: Values) -> None:
    from boardwidgets.strategy.tournaments import Tournament

    rules = built(values.get("rules")) or Ludo()
    Tournament(rules, built(values.get("entrants", _USUAL_ENTRANTS)))


@dataclass(frozen=True)
class _Challenge(Entry):
    def field(self, spot: Spot) -> Field:
        is_number = isinstance(spot.value, int | float)
        answers = {
            gettext_noop("A game of a certain length"): spot.value if is_number else 25,
            gettext_noop("A fair game"): "fair",
            gettext_noop("A game that looks fair, and is not"): "looks fair",
            gettext_noop("Pupils choose"): None,
        }
        kind = field_for(Pick(self.words, answers), spot.inside("kind", spot.value, lambda it: it))
        turns = Whole(gettext_noop("Mean number of turns"), 1, 10_000)
        own = spot.inside("turns", spot.value, lambda it: it)
        return group(spot, gettext(self.words), [kind, turns.field(own) if is_number else None])


PIECES = (
    Piece(
        "dice_lab",
        gettext_noop("Dice lab"),
        "chart",
        {
            "die": Argument(_Die(gettext_noop("What is thrown")), "die"),
            "watch": Argument(Pick(gettext_noop("What is counted"), _VIEWS), "scores"),
            "score": Argument(
                Whole(gettext_noop("The score to watch for"), 0, 1000, may_be_blank=True),
                help=gettext_noop("Leave it blank for the highest."),
            ),
            "simple": _SIMPLE,
        },
        unnamed=("die",),
        check=_check_dice_lab,
    ),
    Piece(
        "game_lab",
        gettext_noop("Game lab"),
        "chart",
        {
            "rules": Argument(Game(_GAME)),
            "other": Argument(Game(gettext_noop("Compare with"), {gettext_noop("Nothing"): None})),
            "names": Argument(Lines(gettext_noop("Their two names"), 2, 30, needs="other"), []),
            "players": Argument(
                Whole(gettext_noop("Players"), 1, 6, may_be_blank=True),
                help=gettext_noop("With two or more, it counts wins instead of turns."),
            ),
            "simple": _SIMPLE,
        },
        unnamed=("rules", "other"),
        check=_check_game_lab,
    ),
    Piece(
        "ladder_lab",
        gettext_noop("Ladder lab"),
        "chart",
        {
            "rules": Argument(Game(_GAME, suits=is_race)),
            "start": Argument(
                Whole(gettext_noop("The square where its snake or ladder starts"), 1, LARGEST), 28
            ),
        },
        unnamed=("rules",),
        check=_check_ladder_lab,
    ),
    Piece(
        "fairness_lab",
        gettext_noop("Fairness lab"),
        "chart",
        {
            # Translators: how many sixes it takes for a die to be judged biased.
            "cut_off": Argument(Whole(gettext_noop("Sixes for calling a die loaded"), 5, 15), 9),
            "loaded": Argument(
                Chance(gettext_noop("A loaded die's probability of a 6")),
                help=gettext_noop("Leave it blank to throw only a fair die."),
            ),
        },
    ),
    Piece(
        "heat_map",
        gettext_noop("Heat map"),
        "chart",
        {
            "rules": Argument(Game(_GAME, suits=is_race)),
            "turn": Argument(Whole(gettext_noop("The turn that pupils predict"), 1, 200), 3),
        },
        unnamed=("rules",),
        check=_check_heat_map,
    ),
    Piece(
        "designer",
        gettext_noop("Invent a game"),
        "board",
        {
            "start": Argument(Game(gettext_noop("The game to start from"), suits=is_race)),
            "challenge": Argument(_Challenge(gettext_noop("Challenge")), 25),
        },
        unnamed=("start",),
        check=lambda values: _race(values.get("start")),
    ),
    Piece(
        "bot_lab",
        gettext_noop("Tournament of bots"),
        "chart",
        {
            "entrants": Argument(
                Rows(
                    gettext_noop("Bots"),
                    Pick(gettext_noop("Bot"), _LEVELS),
                    gettext_noop("Add a bot"),
                    lambda _others: "random",
                    2,
                    8,
                ),
                _USUAL_ENTRANTS,
            ),
            "rules": Argument(Game(_GAME, rules_of=lambda it: rules_or_classic(it or Ludo()))),
        },
        unnamed=("entrants",),
        check=_check_bot_lab,
    ),
    Piece(
        "tips_lab",
        # Translators: "Test" is a verb: try out some pieces of advice for playing Ludo.
        gettext_noop("Test Ludo tips"),
        "chart",
        {"against": Argument(Pick(gettext_noop("Play against"), _LEVELS), "random")},
    ),
    Piece(
        "rule_bot",
        gettext_noop("Build a Ludo bot"),
        "chart",
        {"league": Argument(Switch(gettext_noop("Enter the bots in a league")), False)},
    ),
)
