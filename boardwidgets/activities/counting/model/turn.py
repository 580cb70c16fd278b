"""One throw that the match has played, and how far the child has got with counting it."""

from dataclasses import dataclass, field

from boardwidgets.activities.counting.model import slips
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.events import Jumped, Moved
from boardwidgets.engine.record import Record
from boardwidgets.engine.state import Positions, with_token

# Levels of help, by the number of misses. At 2, the right square is shown.
HINT = 1
DEMONSTRATE = 3


@dataclass
class Turn:
    player: int
    throw: Throw
    before: Positions
    path: tuple[int, ...]
    jumps: tuple[Jumped, ...]
    steps: int = 0  # hops made, then jumps taken
    misses: list[int] = field(default_factory=list)  # wrong taps since the last step
    helped: bool = False
    shown_how: bool = False  # the next square has been pointed out, so it may always be tapped
    stride: int = 1  # the squares covered by the latest step

    @classmethod
    def latest(cls, record: Record) -> "Turn":
        before, now = record.history[-2:]
        assert isinstance(now.step, Throw)
        path = next((event.path for event in now.events if isinstance(event, Moved)), ())
        jumps = tuple(event for event in now.events if isinstance(event, Jumped))
        return cls(before.state.turn, now.step, before.state.positions, path, jumps)

    @property
    def route(self) -> tuple[int, ...]:
        return self.before[self.player][0], *self.path, *(jump.end for jump in self.jumps)

    @property
    def start(self) -> int:
        return self.route[0]

    @property
    def at(self) -> int:
        return self.route[self.steps]

    @property
    def ahead(self) -> tuple[int, ...]:
        """The squares still to be counted."""
        return self.path[self.steps :]

    @property
    def is_going_back(self) -> bool:
        """Whether the next hop is on the way back from a bounce."""
        return bool(self.ahead) and self.ahead[0] < self.at

    @property
    def jump(self) -> Jumped | None:
        """The snake or ladder that the token is waiting at."""
        return None if self.ahead or self.finished else self.jumps[self.steps - len(self.path)]

    @property
    def finished(self) -> bool:
        return self.steps == len(self.route) - 1

    @property
    def help_level(self) -> int:
        return min(len(self.misses), DEMONSTRATE)

    def positions(self, steps: int | None = None) -> Positions:
        """Return where the tokens stand after so many steps, or now."""
        return with_token(
            self.before, self.player, 0, self.route[self.steps if steps is None else steps]
        )

    def wanted(self, straight: bool) -> int:
        return self.ahead[-1 if straight else 0]

    def hops_to(self, tapped: int, straight: bool) -> int:
        """Return how many squares a right tap goes on, and 0 for any other."""
        if self.ahead and tapped == self.wanted(straight):
            return len(self.ahead) if straight else 1
        return int(
            self.ahead[:1] == (tapped,) and (self.helped or self.shown_how or self.steps > 0)
        )

    def slip(self, tapped: int, straight: bool, columns: int) -> Slip | None:
        """Return what was wrong with a tap on a square that was not wanted, if anything was."""
        if not self.ahead or (self.steps and tapped == self.at):
            return None
        diagnose = slips.in_landing if straight else slips.in_hop
        return diagnose(self.at, self.ahead, tapped, columns)

    def miss(self, tapped: int) -> None:
        self.misses = [*self.misses[-DEMONSTRATE:], tapped]
        self.helped = True

    def advance(self, steps: int = 1) -> None:
        self.steps = self.steps + steps
        self.stride = steps
        self.misses = []

    def sum(self) -> str:
        """Return the hops, or the latest jump, as a sum whose answer waits for the child."""
        if self.steps > len(self.path):
            start, end = self.route[self.steps - 1 : self.steps + 1]
            return f"{start} {signed(end - start)} = {end}"
        if not self.path:
            return ""
        furthest = max(self.path)
        end = self.path[-1]
        legs = [signed(leg) for leg in (furthest - self.start, end - furthest) if leg]
        return f"{self.start} {' '.join(legs)} = {'?' if self.ahead else end}"


def signed(change: int) -> str:
    return f"{'+' if change > 0 else '−'} {abs(change)}"  # noqa: RUF001
