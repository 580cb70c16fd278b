"""Counting, for the youngest."""

from dataclasses import dataclass

from boardwidgets import checks
from boardwidgets.activities.authoring.forms import Argument, Entry, Field, Spot
from boardwidgets.activities.authoring.game_options import Game
from boardwidgets.activities.authoring.options import Rows, Whole, Wholes, as_list
from boardwidgets.activities.authoring.piece import Piece
from boardwidgets.activities.authoring.values import Values, built
from boardwidgets.activities.counting.model.check_questions import RANGES
from boardwidgets.activities.counting.model.game import COMPANIES
from boardwidgets.activities.counting.model.stages import STAGES, rules_for
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, names_and_top
from boardwidgets.engine.board import LARGEST
from boardwidgets.engine.options import Pick, Switch
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _, gettext_noop

_UP_TO = gettext_noop("Numbers up to")


@dataclass(frozen=True)
class _Activities(Entry):
    def field(self, spot: Spot) -> Field:
        kind = Pick(gettext_noop("Activity"), {it.title: name for name, it in ACTIVITIES.items()})
        rows = Rows(self.words, kind, gettext_noop("Add another"), lambda _others: "find", 1, 12)
        names = as_list(spot.value)
        return rows.field(
            spot._replace(value=names, put=lambda new: spot.put(new if len(new) > 1 else new[0]))
        )


def _check_count_on(values: Values) -> None:
    rules_for(built(values.get("board", "ten")))
    company = checks.one_of(_("Who plays"), values.get("players", "computer"), list(COMPANIES))
    if squares := values.get("squares"):
        seats = len(COMPANIES[company].seats)
        # Translators: begins a refusal, and is followed by such words as "must be a list".
        checks.items(_("The squares, one for each player,"), squares, seats, seats)


PIECES = (
    Piece(
        "count_on",
        gettext_noop("Counting race"),
        "counting",
        {
            "board": Argument(
                Game(
                    gettext_noop("Board"),
                    {stage.title: name for name, stage in STAGES.items()},
                    suits=lambda kind: kind is SnakesAndLadders,
                    rules_of=rules_for,
                    can_be_shared=False,
                ),
                "ten",
            ),
            "players": Argument(
                Pick(gettext_noop("Who plays"), {it.title: name for name, it in COMPANIES.items()}),
                "computer",
            ),
            "landing": Argument(Switch(gettext_noop("Tap only the landing square")), False),
            "how_far": Argument(Switch(gettext_noop("Ask how far each jump goes")), False),
            "squares": Argument(
                Wholes(gettext_noop("Each player's first square"), 0, LARGEST, blank=None),
                is_extra=True,
            ),
        },
        unnamed=("board",),
        kept=("seed",),
        check=_check_count_on,
    ),
    Piece(
        "activity",
        gettext_noop("Counting activity"),
        "counting",
        {
            "name": Argument(
                _Activities(gettext_noop("Activities")),
                "find",
                is_needed=True,
                example="find",
                help=gettext_noop("One asks eight questions. Several ask one question each."),
            ),
            "up_to": Argument(Whole(_UP_TO, 5, 100, may_be_blank=True)),
        },
        unnamed=("name",),
        kept=("seed",),
        check=lambda values: names_and_top(values.get("name", "find"), values.get("up_to")),
    ),
    Piece(
        "number_check",
        # Translators: a short test of what a young child knows about numbers.
        gettext_noop("Number check"),
        "counting",
        {
            "up_to": Argument(
                Pick(
                    _UP_TO,
                    {str(it): it for it in RANGES} | {gettext_noop("Each child's own"): None},
                ),
                10,
            )
        },
    ),
    Piece("number_path", gettext_noop("Today's ten minutes"), "counting"),
)
