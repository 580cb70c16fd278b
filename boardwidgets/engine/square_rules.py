"""The rules that pupils put on squares, such as "miss a turn" and "back 3"."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from reprlib import repr as shown
from typing import Literal, get_args

from boardwidgets import checks
from boardwidgets.engine.board import LARGEST, by_square
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import listed

Kind = Literal["miss a turn", "roll again", "back", "forward", "swap", "wait for"]
KINDS: tuple[Kind, ...] = get_args(Kind)
WITH_AMOUNT = ("back", "forward", "wait for")
LONGEST_WORDS = 100

_TITLES = {
    "miss a turn": gettext_noop("Miss a turn"),
    "roll again": gettext_noop("Roll again"),
    # Translators: a rule on a square, which sends a token back by some squares.
    "back": gettext_noop("Back %(amount)s"),
    # Translators: a rule on a square, which sends a token on by some squares.
    "forward": gettext_noop("Forward %(amount)s"),
    # Translators: a rule on a square, which makes two players change places.
    "swap": gettext_noop("Swap"),
    # Translators: a rule on a square, which holds a token until that score is thrown.
    "wait for": gettext_noop("Wait for %(amount)s"),
}
_WITHOUT_SPACES = {kind.replace(" ", ""): kind for kind in KINDS}
_EXAMPLES = ("miss a turn", "roll again", "back 3", "forward 2", "swap", "wait for 6")


@dataclass(frozen=True)
class SquareRule:
    kind: Kind
    amount: int = 0  # the squares to go back or forward, or the score to wait for

    def __post_init__(self) -> None:
        checks.one_of(_("A square's rule"), self.kind, KINDS)
        lowest, highest = (1, LARGEST) if self.kind in WITH_AMOUNT else (0, 0)
        amount = checks.whole_number(_("The number in a rule"), self.amount, lowest, highest)
        checks.settle(self, amount=amount)

    @classmethod
    def read(cls, words: object) -> "SquareRule":
        """Return the rule for words such as "back 3", in any letter case and spacing."""
        if isinstance(words, str) and len(words) <= LONGEST_WORDS:
            found = re.fullmatch(r"(\D+)(\d*)\s*", words.lower())
            kind = _WITHOUT_SPACES.get("".join(found[1].split())) if found else None
            if found and kind and bool(found[2]) == (kind in WITH_AMOUNT):
                return cls(kind, int(found[2] or 0))
        raise RulesError(
            _(
                "A square's rule must be something like %(example)s, not %(given)s.",
                example=listed(map(repr, _EXAMPLES), "or"),
                given=shown(words),
            )
        )

    @property
    def title(self) -> str:
        """A few words for a card, in the page's language."""
        return _(_TITLES[self.kind], amount=self.amount)

    def sends_to(self, square: int, last: int) -> int | None:
        """Return where "back" or "forward" takes a token from a square."""
        if self.kind == "back":
            return max(square - self.amount, 1)
        return min(square + self.amount, last) if self.kind == "forward" else None

    def __str__(self) -> str:
        return f"{self.kind} {self.amount}" if self.amount else self.kind


class SquareRules(Mapping[int, SquareRule]):
    """The rule on each square that has one. Unlike a dict it has a hash, as all options must."""

    def __init__(self, given: object = None) -> None:
        entries = by_square("squares", given, '{5: "miss a turn", 9: "back 3"}').items()
        self._rules = dict(sorted(_checked_entry(square, rule) for square, rule in entries))

    def __getitem__(self, square: int) -> SquareRule:
        return self._rules[square]

    def __iter__(self) -> Iterator[int]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def __hash__(self) -> int:
        return hash(tuple(self._rules.items()))

    def __repr__(self) -> str:
        return repr({square: str(rule) for square, rule in self.items()})


def _checked_entry(given_square: object, rule: object) -> tuple[int, SquareRule]:
    square = checks.whole_number(_("A square with a rule"), given_square, 1, LARGEST)
    try:
        return square, rule if isinstance(rule, SquareRule) else SquareRule.read(rule)
    except RulesError as refusal:
        where = _("The rule on square %(square)s cannot be used.", square=square)
        raise RulesError(" ".join([where, refusal.plain_words])) from None
