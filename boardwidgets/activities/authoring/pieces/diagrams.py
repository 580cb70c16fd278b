"""Diagrams that pupils build. Each kind is a piece."""

from functools import partial

from boardwidgets.activities.authoring.forms import Argument, Arguments
from boardwidgets.activities.authoring.options import Line, Lines, Pairs, Whole, Wholes
from boardwidgets.activities.authoring.picture_options import Picture
from boardwidgets.activities.authoring.piece import KEY, Piece
from boardwidgets.activities.authoring.question_options import SKILL
from boardwidgets.activities.authoring.values import Call, Value, Values, built, parts_of
from boardwidgets.activities.diagrams.model.diagram import Diagram
from boardwidgets.activities.diagrams.model.kinds import made
from boardwidgets.content.lesson_folders import DIAGRAMS
from boardwidgets.engine.options import Option, Pick
from boardwidgets.language import _, gettext_noop


class _Diagram(Piece):
    """Its details give its answers away, so they are kept in the lesson's folder."""

    def reads(self, call: Call, part: Value) -> bool:
        kind = call.arguments.get("name") if part is None else part.get("kind")
        return kind == self.id and self.values_in(call, part).keys() <= {*self.arguments, KEY}

    def values_in(self, call: Call, part: Value) -> Values:
        given = (part or {}) | call.arguments
        return {name: it for name, it in given.items() if name not in ("name", "kind")}

    def part_in(self, values: Values) -> Value:
        details = {name: it for name, it in values.items() if name != KEY and it is not None}
        return {"kind": self.id} | details if _suits_toml(details) else None

    def call_for(self, values: Values, part_name: str) -> Call:
        if not part_name:
            return self.call({"name": self.id} | values)
        return self.call({"name": part_name} | ({KEY: values[KEY]} if KEY in values else {}))


def _suits_toml(value: Value) -> bool:
    if isinstance(value, dict) and not all(isinstance(key, str) for key in value):
        return False
    is_plain = isinstance(value, str | int | float | list | dict)
    return is_plain and all(map(_suits_toml, parts_of(value)))


def diagram_of(kind: str, values: Values) -> Diagram:
    return made(kind, **{name: built(it) for name, it in values.items() if name != KEY})


def tells_of_other_counts(piece: Piece, values: Values) -> bool:
    """Return whether pupils are told the example's facts, though its counts have been changed."""
    if piece.arguments.get("ask") is not _FACTS:
        return False
    example = piece.example()
    return bool(values.get("ask") == example["ask"] and values.get("counts") != example["counts"])


def _diagram(kind: str, title: str, arguments: Arguments) -> Piece:
    picture = Argument(Picture(gettext_noop("Picture")), is_extra=True)
    return _Diagram(
        kind,
        title,
        "diagram",
        {**arguments, "picture": picture, "skill": SKILL},
        function="diagram",
        unnamed=("name",),
        check=partial(diagram_of, kind),
        file=DIAGRAMS,
    )


def _needed(option: Option, example: Value, help: str = "") -> Argument:
    return Argument(option, is_needed=True, example=example, help=help)


def _two_tosses() -> dict[str, str]:
    # Translators: this and "Tails" are the sides of a coin.
    sides = [_("Heads"), _("Tails")]
    later = [f"{first}, {second}" for first in sides for second in sides]
    return dict.fromkeys([*sides, *later], "1/2")


_INSTRUCTION = gettext_noop("What pupils are told")
_OWN_INSTRUCTION = Argument(Line(_INSTRUCTION, blank=None))
_TWO_EVENTS = {
    "first": _needed(
        Lines(gettext_noop("The first thing, and its opposite"), 2),
        lambda: [
            _("Ladder"),
            # Translators: the opposite of "Ladder": the player did not land on it.
            _("Missed it"),
        ],
    ),
    "second": _needed(
        Lines(gettext_noop("The second thing, and its opposite"), 2), lambda: [_("Won"), _("Lost")]
    ),
    "counts": _needed(
        # Translators: a noun: how many there are of each kind.
        Wholes(gettext_noop("Counts"), 0, 9999),
        [6, 2, 5, 7],
        gettext_noop("Four numbers: both, the first only, the second only, and neither."),
    ),
}
_FACTS = _needed(
    Line(_INSTRUCTION),
    lambda: _("In 20 games, Fox took the ladder in 8 and won 11. In 6 games Fox did both."),
    gettext_noop("Give them enough facts to work out the counts."),
)
_SCORES = {
    gettext_noop("The total"): "total",
    gettext_noop("The difference"): "difference",
    gettext_noop("The product"): "product",
}
_GIVEN = {
    # Translators: which boxes of a two-way table are filled in already.
    gettext_noop("Both, and three totals"): ["both", "row-1", "column-1", "total"],
    gettext_noop("The four counts"): ["both", "first", "second", "neither"],
    # Translators: a choice in a list: no skill, no quiz, no time limit.
    gettext_noop("None"): [],
}

PIECES = (
    _diagram(
        "dot-plot",
        gettext_noop("Dot plot"),
        {
            "values": _needed(Wholes(gettext_noop("Values"), 0, 999), [7, 5, 9, 5, 12]),
            "title": Argument(Line(gettext_noop("What was counted"), blank=None)),
        },
    ),
    _diagram(
        "scale",
        gettext_noop("Probability scale"),
        {
            "events": _needed(
                Pairs(
                    gettext_noop("Events, and their probabilities"),
                    # Translators: an example of what to type. Keep the equals sign.
                    gettext_noop("A six = 1/6"),
                ),
                lambda: {_("Rolling a six"): "1/6", _("Rolling an even number"): "1/2"},
            ),
            "parts": Argument(
                Whole(gettext_noop("Parts in the line"), 2, 10, may_be_blank=True),
                help=gettext_noop("Leave it blank for words such as likely and certain."),
            ),
            "hint": Argument(Line(gettext_noop("Hint"), blank=None), is_extra=True),
        },
    ),
    _diagram(
        "sample-space",
        gettext_noop("Sample space"),
        {
            "score": Argument(Pick(gettext_noop("What is scored"), _SCORES), "total"),
            "event": _needed(Whole(gettext_noop("The score to pick out"), 0, 9801), 7),
            "faces": Argument(Wholes(gettext_noop("Each die's faces"), 0, 99), [1, 2, 3, 4, 5, 6]),
            "names": Argument(Lines(gettext_noop("The dice's names"), 2), [], is_extra=True),
            "given_rows": Argument(
                Whole(gettext_noop("Rows that are filled in"), 0, 5), 1, is_extra=True
            ),
        },
    ),
    _diagram(
        "tree",
        gettext_noop("Tree diagram"),
        {
            "branches": _needed(
                Pairs(
                    gettext_noop("Branches"),
                    # Translators: an example of what to type. Keep the plain comma and the
                    # equals sign.
                    gettext_noop("Heads, Tails = 1/2"),
                ),
                _two_tosses,
                gettext_noop("One on each line. A later branch begins with the way to it."),
            ),
            "ask": _OWN_INSTRUCTION,
        },
    ),
    _diagram(
        "two-way-table",
        gettext_noop("Two-way table"),
        {
            **_TWO_EVENTS,
            "given": Argument(
                Pick(gettext_noop("Boxes that are filled in"), _GIVEN), next(iter(_GIVEN.values()))
            ),
            "ask": _OWN_INSTRUCTION,
        },
    ),
    _diagram("venn", gettext_noop("Venn diagram"), {**_TWO_EVENTS, "ask": _FACTS}),
    _diagram("frequency-tree", gettext_noop("Frequency tree"), {**_TWO_EVENTS, "ask": _FACTS}),
    _diagram(
        "multiples",
        gettext_noop("Multiples on a grid"),
        {
            "of": _needed(Whole(gettext_noop("Multiples of"), 2, 12), 3),
            "up_to": Argument(Whole(gettext_noop("Numbers up to"), 12, 100), 30),
            "columns": Argument(Whole(gettext_noop("Columns"), 2, 10), 6),
        },
    ),
    _diagram(
        "common-multiples",
        gettext_noop("Common multiples"),
        {
            # Translators: any two multiplication tables, and not the table of 2.
            "of": _needed(Wholes(gettext_noop("Two times tables"), 2, 12), [3, 4]),
            "cards": _needed(Wholes(gettext_noop("Numbers to sort"), 1, 999), [6, 8, 10, 12]),
        },
    ),
)
