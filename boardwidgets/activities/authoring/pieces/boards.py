"""A live board, with any rules."""

from dataclasses import dataclass, replace

from boardwidgets import checks
from boardwidgets.activities.authoring.forms import Argument, Entry, Field, Spot, field_for
from boardwidgets.activities.authoring.game_options import Game
from boardwidgets.activities.authoring.options import Rows, as_list, typed_lines
from boardwidgets.activities.authoring.piece import Piece
from boardwidgets.activities.authoring.values import Call, Value, Values, built, is_call, made_by
from boardwidgets.engine.board import LARGEST
from boardwidgets.engine.options import Pick
from boardwidgets.engine.players import ANIMALS, LEVEL_NAMES
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.match import USUAL_PLAYERS

_OF_A_MATCH = ("first", "positions", "seed")
_CLASSIC = made_by("SnakesAndLadders")
_FIRST = {gettext_noop("Whoever wins the roll"): None, gettext_noop("The first player"): 0}


class _Play(Piece):
    """A `Match` is written only where the game needs more than its rules and players."""

    def values_in(self, call: Call, part: Value) -> Values:
        game: Value = call.arguments.get("game")
        if not is_call(game, "Match"):
            return dict(call.arguments)
        return {"game" if name == "rules" else name: it for name, it in game.arguments.items()}

    def call_for(self, values: Values, part_name: str) -> Call:
        return self.call({"game": _match(values)} if values.keys() & _OF_A_MATCH else values)


def _match(values: Values) -> Call:
    others = {name: it for name, it in values.items() if name != "game"}
    return made_by("Match", rules=values.get("game") or _CLASSIC, **others)


def _free_name(players: list[Value]) -> str:
    names = [animal.title() for animal in ANIMALS]
    return next((name for name in names if name not in players), names[-1])


def _players(spot: Spot) -> list[Value]:
    return as_list(spot.block.get("players")) or list(USUAL_PLAYERS)


@dataclass(frozen=True)
class _Player(Entry):
    def field(self, spot: Spot) -> Field | None:
        person = spot.value if isinstance(spot.value, str) else _free_name(_players(spot))
        bots = {
            # Translators: level is "Easy", "Medium", "Hard" or "Random". A bot is a computer
            # player.
            _("%(level)s bot", level=gettext(words)): made_by("Bot", level=level)
            for level, words in LEVEL_NAMES.items()
        }
        return field_for(Pick(self.words, {gettext_noop("A pupil"): person} | bots), spot)


@dataclass(frozen=True)
class _Players(Entry):
    def field(self, spot: Spot) -> Field:
        item = _Player(gettext_noop("Player"))
        rows = Rows(self.words, item, gettext_noop("Add a player"), _free_name, 1, len(ANIMALS))
        return rows.field(spot._replace(value=_players(spot)))


@dataclass(frozen=True)
class _Positions(Entry):
    def field(self, spot: Spot) -> Field:
        def fill(typed: str) -> Values:
            lines = typed_lines(typed, len(ANIMALS))
            return spot.put([checks.read_counts(line, 0, LARGEST) for line in lines] or None)

        lines = (", ".join(map(str, as_list(tokens))) for tokens in as_list(spot.value))
        made = Field(spot.path, "lines", gettext(self.words), "\n".join(lines), fill=fill)
        return replace(made, help=_("A line for each player. Leave it blank for the start."))


PIECES = (
    _Play(
        "play",
        # Translators: a game's board, and never a classroom's.
        gettext_noop("Board"),
        "board",
        {
            "game": Argument(
                Game(gettext_noop("Game"), {gettext_noop("Pupils choose"): None}), example=_CLASSIC
            ),
            "players": Argument(_Players(gettext_noop("Players")), is_extra=True),
            "first": Argument(Pick(gettext_noop("Who starts"), _FIRST), is_extra=True),
            "positions": Argument(_Positions(gettext_noop("Where the tokens are")), is_extra=True),
        },
        unnamed=("game", "players"),
        check=lambda values: built(_match(values)),
    ),
    Piece("make_a_game", gettext_noop("The workshop"), "board", is_offered=False),
)
