"""Possible moves that describe themselves, for bots to choose among and the coach to explain."""

from functools import cached_property

from boardwidgets.catalogue import game_of
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State


class PossibleMove:
    """What would happen if this token used the roll. Each fact is worked out when first asked."""

    def __init__(self, rules: Rules, state: State, token: int) -> None:
        self._rules = rules
        self._before = state
        self._player = state.turn
        self._after = rules.after_move(state, token, state.score)
        self.token = token
        self.roll = state.score
        self.start = state.positions[state.turn][token]
        self.end = self._after.positions[state.turn][token]

    @property
    def enters(self) -> bool:
        """Whether the token comes on to the board."""
        return self.start == 0

    @property
    def reaches_home(self) -> bool:
        return self.end == self._rules.home

    @property
    def safe(self) -> bool:
        """Whether it ends where it can never be captured."""
        return self._rules.is_safe(self.end)

    @property
    def shelters(self) -> bool:
        """Whether it goes from the open track to a safe place."""
        return self.safe and not self._rules.is_safe(self.start)

    @property
    def captures(self) -> int:
        """How many rival tokens it sends back."""
        return len(self._victims)

    @property
    def captured_progress(self) -> int:
        """The squares that those tokens lose between them."""
        return sum(self._victims)

    @cached_property
    def danger(self) -> float:
        """The chance of being hit where it ends, while each rival has one turn."""
        return self._danger_in(self._after)

    @cached_property
    def danger_before(self) -> float:
        """The same chance, were it to stay where it is."""
        return self._danger_in(self._before)

    @property
    def escapes(self) -> bool:
        """Whether the move at least halves a danger."""
        return self.danger_before > 0 and self.danger <= self.danger_before / 2

    def __repr__(self) -> str:
        facts = ("enters", "captures", "reaches_home", "shelters", "escapes")
        true = "".join(f", {fact}" for fact in facts if getattr(self, fact))
        return (
            f"<token {self.token} from {self.start} to {self.end}{true}, danger {self.danger:.0%}>"
        )

    @cached_property
    def _victims(self) -> list[int]:
        pairs = enumerate(zip(self._before.positions, self._after.positions, strict=True))
        changed = (rows for player, rows in pairs if player != self._player and rows[0] != rows[1])
        return [was for rows in changed for was, now in zip(*rows, strict=True) if was != now]

    def _danger_in(self, state: State) -> float:
        danger = game_of(self._rules).danger
        return danger(self._rules, state, self._player, self.token) if danger else 0


def possible_moves(rules: Rules, state: State) -> list[PossibleMove]:
    return [PossibleMove(rules, state, token) for token in state.choices]
