"""One table's game as a short code. It holds no names and no address.

A code is a single number. Each field is one digit of it, in a base of its own, and the usual choice
is 0, so the usual game has the shortest code. Codes already handed out rely on every list and limit
here: to change one, add a version.
"""

import json
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from reprlib import repr as shown
from typing import Any

from boardwidgets.catalogue import GAMES
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import Cowries, Dice, Die
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.players import ANIMALS, Bot, Player
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.language import _, gettext_noop
from boardwidgets.match import Match
from boardwidgets.phrases import listed, plain_digits
from boardwidgets.saving.encoding import can_encode, unusual_options

MARKS = 400
MOST_ROUNDS = 20
MOST_TABLES = 100
MOST_MINUTES = 90

_LETTERS = "23456789CDFGHJKMNPQRTVWXY"  # no vowels to spell with, and no two that look alike
_PRIME = 619  # two check letters catch any one wrong letter, and any two swapped
_SHORTEST = 9
_LONGEST = 24
_VERSIONS = range(1, 5)
_SEATS = range(2, 7)
_FINGERPRINTS = range(600)
_OWN = "own"
_NO_YES = (False, True)
_ENDINGS: dict[str, Sequence[object]] = {
    "minutes": [None, *range(1, MOST_MINUTES + 1)],
    "tie": ("share", "roll"),
    "play_on": _NO_YES,
}
_VERSION_1: dict[str, dict[str, Sequence[object]]] = {
    "snakes-and-ladders": {
        **_ENDINGS,
        "finish": ("exact", "bounce", "reach"),
        "die": (Die(6), Dice(2), Die(2), Die(3), Cowries(6)),
        "tokens": (1, 2),
        "chain": (True, False),
        "board": (*map(Board.named, ("classic", "classic-48", "gentle-30")), _OWN),
        "short_game": [None, *range(1, 1001)],
    },
    "ludo": {
        **_ENDINGS,
        "enter_on": ((6,), (1, 6)),
        "blockades": _NO_YES,
        "capture_bonus": _NO_YES,
        "home_bonus": _NO_YES,
        "enter_at": range(1, 8),
    },
    "gyan-chaupar": {
        **_ENDINGS,
        "die": (Cowries(7), Cowries(7, mouth_up=0.45), Die(6)),
        "overshoot": ("stop", "lost"),
        "board": (Board.named("gyan-chaupar"), _OWN),
    },
    "pachisi": {
        **_ENDINGS,
        "tokens": (4, 3, 2, 1),
        "partners": (True, False),
        "throws": ("modern", "herklots-1832", "tylor-1879"),
        "mouth_up": [share / 100 for share in (50, 30, 35, 40, 45, 55, 60, 65, 70)],
    },
}
_READY_DECKS = (
    *(f"bonds-{total}" for total in (5, 10, 20, 100)),
    *(f"times-{table}" for table in range(2, 13)),
    "doubles-and-halves",
    "fractions-of-amounts",
    "decimals-and-percentages",
    "negative-numbers",
    "probabilities",
)
_VERSION_2: dict[str, dict[str, Sequence[object]]] = {
    "snakes-and-ladders": {
        **_VERSION_1["snakes-and-ladders"],
        "deck": (None, *map(Deck.named, _READY_DECKS)),
        "every_turn": _NO_YES,
        "count_in": (1, 2, 5, 10, 0.1, "1/2", "1/4", -1),
        "count_from": [None, *range(-1000, 1001)],
    }
}
_VERSION_3: dict[str, dict[str, Sequence[object]]] = {
    "ludo": {**_VERSION_1["ludo"], "tokens": (4, 3, 2, 1)},
    # Any other game comes separately, and the code has just its clock and its fingerprint.
    _OWN: {"minutes": _ENDINGS["minutes"], "tie": _ENDINGS["tie"]},
}
_GAME_FINGERPRINTS = range(10_000)
_BOT_SEATS = range(2**6)  # a bit for each seat
# Each game's options. Never read from the catalogue, which grows.
_BY_VERSION = {1: _VERSION_1, 2: _VERSION_2, 3: _VERSION_3}
CODED_GAMES = tuple(_VERSION_1)
_MISTYPED = gettext_noop("That table code is mistyped. Check each letter, and try again.")


class BoardNeededError(SaveError):
    """The code is sound, but its game is on a board that has to come separately."""


class GameNeededError(BoardNeededError):
    """The code is sound, but the whole of its game has to come separately."""


@dataclass(frozen=True)
class Fixture:
    """One game of a tournament. `mark` tells this tournament's codes from another's."""

    rules: Rules
    mark: int
    round: int
    table: int
    seats: int
    bots: tuple[int, ...] = ()  # the spare seats, in a game that needs every seat filled

    @cached_property
    def code(self) -> str:
        number = self.number * len(_LETTERS) ** 2
        letters = ""
        number += -number % _PRIME
        while number or len(letters) < _SHORTEST:
            number, digit = divmod(number, len(_LETTERS))
            letters = _LETTERS[digit] + letters
        return in_threes(letters, "-")

    @property
    def number(self) -> int:
        version, kind = _version_for(self.rules)
        games = _BY_VERSION[version]
        fields: list[tuple[object, Sequence[object]]] = [
            (version, _VERSIONS),
            (self.table, range(1, MOST_TABLES + 1)),
            (self.round, range(1, MOST_ROUNDS + 1)),
            (self.seats, _SEATS),
            (self.mark, range(MARKS)),
            (kind, list(games)),
        ]
        for option, choices in games[kind].items():
            value = getattr(self.rules, option)
            if value in choices:
                fields.append((value, choices))
            elif isinstance(value, Board):
                fields += [(_OWN, choices), (_fingerprint(value), _FINGERPRINTS)]
            else:  # no other version is chosen for the sake of a time limit
                raise RulesError(
                    _(
                        "Choose a whole number of minutes from 1 to %(most)s, not %(given)s.",
                        most=MOST_MINUTES,
                        given=value,
                    )
                )
        if kind == _OWN:
            fields.append((_game_fingerprint(self.rules), _GAME_FINGERPRINTS))
            fields.append((sum(2**seat for seat in self.bots), _BOT_SEATS))
        number = 0
        for value, choices in reversed(fields):
            number = number * len(choices) + choices.index(value)
        return number

    @property
    def title(self) -> str:
        return _("Round %(round)s, table %(table)s", round=self.round, table=self.table)

    @property
    def in_a_sentence(self) -> str:
        # Translators: names a game inside a sentence, as in "That code is from round 1, table 2."
        return _("round %(round)s, table %(table)s", round=self.round, table=self.table)

    def match(self) -> Match:
        """Return the game. The code sets its dice, so opening it again gives no second chance."""
        players = [
            Bot("medium", token=animal)
            if seat in self.bots
            else Player(animal.title(), token=animal)
            for seat, animal in enumerate(ANIMALS[: self.seats])
        ]
        return Match(self.rules, players, seed=self.number)

    @classmethod
    def of_match(cls, match: Match) -> "Fixture":
        """Return the fixture that a match was opened from, which its seed tells."""
        try:
            fixture = _unpacked(match.record.cup.seed, match.rules)
            if (fixture.rules, fixture.seats) == (match.rules, len(match.players)):
                return fixture
        except SaveError:
            pass
        raise SaveError(_("That game was not opened from a table code, so it cannot count here."))

    @classmethod
    def from_code(cls, text: str, own: Board | Rules | None = None) -> "Fixture":
        """Return the game that a code stands for. `own` is used only if the code calls for it."""
        letters = squeezed(text).upper()
        if not letters:
            raise SaveError(_("Type your table's code first. The host's screen shows it."))
        if len(letters) > _LONGEST:
            raise SaveError(_("That is too long for a table code. The host's screen shows yours."))
        if strays := [shown(each) for each in dict.fromkeys(letters) if each not in _LETTERS]:
            raise SaveError(
                _("No table code has %(letters)s in it. Look again.", letters=listed(strays, "or"))
            )
        number = 0
        for letter in letters:
            number = number * len(_LETTERS) + _LETTERS.index(letter)
        if len(letters) < _SHORTEST or not number or number % _PRIME:
            raise SaveError(_(_MISTYPED))
        return _unpacked(number // len(_LETTERS) ** 2, own)


def own_board(rules: Rules) -> Board | None:
    """Return the rules' board, if it is not one that a table code can name."""
    board = board_of(rules)
    version, kind = _version_for(rules)
    named = _BY_VERSION[version][kind].get("board", ())
    return board if board not in named else None


def is_own_game(rules: Rules) -> bool:
    """Return whether a table needs the whole game beside its code, and not just the board."""
    _version, kind = _version_for(rules)
    return kind == _OWN


def board_of(rules: Rules) -> Board | None:
    return rules.board if isinstance(rules, NumberedRace) else None


def check_game(rules: Rules) -> Rules:
    """Return the rules, unless no table code can name their game."""
    _version_for(rules)
    return rules


def _version_for(rules: Rules) -> tuple[int, str]:
    """Return the earliest version that can carry some rules, and its name for their game."""
    if not (can_encode(rules) and rules.kind in CODED_GAMES):
        raise RulesError(
            _("A table code cannot carry %(game)s. Choose another game.", game=type(rules).__name__)
        )
    for version, games in _BY_VERSION.items():
        if rules.kind in games and _can_carry(games[rules.kind], rules):
            return version, rules.kind
    return 3, _OWN


def _can_carry(options: dict[str, Sequence[object]], rules: Rules) -> bool:
    unusual = unusual_options(rules).keys() - {"kind", "timed", "minutes", "board"}
    return all(getattr(rules, name) in options.get(name, ()) for name in unusual)


def squeezed(text: str) -> str:
    """Return a code without the spaces and dashes that people put in it."""
    return re.sub(r"[\W_]", "", plain_digits(text[:1000]))


def in_threes(code: str, between: str) -> str:
    return between.join(re.findall("....$|..?.?", code))


def _unpacked(number: int, own: Board | Rules | None) -> Fixture:
    def take(choices: Sequence[Any]) -> Any:
        nonlocal number
        number, digit = divmod(number, len(choices))
        return choices[digit]

    if not (games := _BY_VERSION.get(take(_VERSIONS))):
        raise SaveError(_("That table code is mistyped, or comes from a newer boardwidgets."))
    table = take(range(1, MOST_TABLES + 1))
    round_number = take(range(1, MOST_ROUNDS + 1))
    seats = take(_SEATS)
    mark = take(range(MARKS))
    kind = take(list(games))
    board = board_of(own) if isinstance(own, Rules) else own
    options = {}
    for option, choices in games[kind].items():
        options[option] = take(choices)
        if options[option] == _OWN:
            if board is None or _fingerprint(board) != take(_FINGERPRINTS):
                raise BoardNeededError(
                    _(
                        "This game is on the host's own board. "
                        "Paste its long code, or open its file."
                    )
                )
            options[option] = board
    bots: tuple[int, ...] = ()
    build: Callable[..., Rules]
    if kind == _OWN:
        if not isinstance(own, Rules) or _game_fingerprint(own) != take(_GAME_FINGERPRINTS):
            raise GameNeededError(
                _("This tournament has its own game. Paste the game's long code, or open its file.")
            )
        bot_seats = take(_BOT_SEATS)
        bots = tuple(seat for seat in range(seats) if bot_seats >> seat & 1)
        build = partial(replace, own, timed=False)
    else:
        build = GAMES[kind].rules
    try:
        rules = build(**options)
    except RulesError:
        raise SaveError(_(_MISTYPED)) from None
    if number or not rules.fewest_players <= seats <= rules.most_players:
        raise SaveError(_(_MISTYPED))
    return Fixture(rules, mark, round_number, table, seats, bots)


def _game_fingerprint(rules: Rules) -> int:
    # Of only what is unusual, so that it stays the same when a release adds an option.
    options = unusual_options(replace(rules, timed=False, minutes=None, tie="share"))
    return zlib.crc32(json.dumps(options, sort_keys=True).encode()) % len(_GAME_FINGERPRINTS)


def _fingerprint(board: Board) -> int:
    # Not of `board.code`, whose compressed letters may differ from one computer to another.
    play = [board.size, *(square for jump in sorted(board.jumps.items()) for square in jump)]
    return zlib.crc32(" ".join(map(str, play)).encode()) % len(_FINGERPRINTS)
