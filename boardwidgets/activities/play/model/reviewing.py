"""One screen's look back at a game: what it is showing, and the game to play again."""

import secrets
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from boardwidgets import narration
from boardwidgets.drawing.animals import player_colours
from boardwidgets.engine.players import Bot, Player
from boardwidgets.engine.record import Record
from boardwidgets.language import _, gettext, pgettext
from boardwidgets.match import Match
from boardwidgets.strategy import coach
from boardwidgets.strategy.review import CostlyChoice, Go, Ledger, Reckoning
from boardwidgets.strategy.sixes import Sixes, chance_for_anybody, sixes_in

_TURNING_POINTS = 5
_reckonings: WeakKeyDictionary[Match, Reckoning] = WeakKeyDictionary()


def tab_names() -> dict[str, str]:
    return {
        "chances": _("Chances"),
        "sums": _("Totals"),
        "choices": pgettext("decisions in a game", "Choices"),
        # Translators: a noun: throws of the die.
        "throws": _("Throws"),
    }


def shared_reckoning(match: Match) -> Reckoning:
    """Return the one reckoning of a match as it stands, so that a table works it out once."""
    known = _reckonings.get(match)
    if known is None or not known.is_of(match.record):
        _reckonings[match] = Reckoning(match.record)
    return _reckonings[match]


def points(chance: float) -> int:
    return round(100 * chance)


class Sum(NamedTuple):
    """One player's game in whole points out of 100, rounded so that they still add up."""

    start: int
    own_choices: int  # never more than 0
    rivals_choices: int
    result: int

    @property
    def choices(self) -> int:
        return self.own_choices + self.rivals_choices

    @property
    def luck(self) -> int:
        return self.result - self.start - self.choices


class Reviewing:
    """A guest can send any action, so each ignores what is not on offer."""

    def __init__(self, reckoning: Reckoning, own_seat: int | None = None) -> None:
        """`own_seat` is that of the one person at this screen, if there is just one."""
        self.reckoning = reckoning
        self.record = record = reckoning.record
        self.players = record.players
        self.colours = player_colours([str(each.token) for each in record.players])
        self.own_seat = own_seat
        self._tab = "chances"
        self._go: int | None = None
        self.choice_number = 0
        self.player = own_seat if own_seat is not None else self.winner or 0  # whose sum is drawn

    @property
    def why_no_chances(self) -> str:
        return self.reckoning.why_no_chances

    @property
    def is_exact(self) -> bool:
        return self.reckoning.is_exact

    @property
    def chart_title(self) -> str:
        if self.reckoning.ignores_clock:
            return _("Estimated chance, ignoring the clock")
        return _("Chance of winning") if self.is_exact else _("Estimated chance of winning")

    @property
    def is_working(self) -> bool:
        return self.reckoning.is_working

    @property
    def ledger(self) -> Ledger:
        assert self.reckoning.ledger
        return self.reckoning.ledger

    @property
    def winner(self) -> int | None:
        placed = self.record.now.state.placed
        return placed[0] if placed else None

    @property
    def tabs(self) -> list[str]:
        if not self.reckoning.ledger:
            return []
        return [tab for tab in tab_names() if tab != "choices" or self.ledger.has_choices]

    @property
    def tab(self) -> str:
        return "throws" if self.why_no_chances else self._tab

    def open_tab(self, tab: str) -> None:
        if tab in self.tabs:
            self._tab = tab

    @cached_property
    def turning_points(self) -> list[int]:
        return self.ledger.turning_points(_TURNING_POINTS)

    @property
    def go_number(self) -> int:
        """Which go is on the board. At first it is the biggest turning point before the end."""
        if self._go is not None:
            return self._go
        goes = self.ledger.goes
        earlier = (number for number in self.turning_points if number < len(goes) - 1)
        return max(earlier, key=lambda number: abs(goes[number].gain), default=len(goes) - 1)

    @property
    def go(self) -> Go:
        return self.ledger.goes[self.go_number]

    def look_at(self, go: int) -> None:
        if self.tabs and 0 <= go < len(self.ledger.goes):
            self._go = go

    def step(self, by: int) -> None:
        if self.tabs:
            self.look_at(self.go_number + by)

    def story_of(self, go: Go) -> str:
        """Return what happened in a go."""
        told = (narration.tell(self.record, step, for_onlookers=True) for step in go.steps)
        # A bot's move is told with its roll, which would then be there twice.
        return " ".join(dict.fromkeys(sentence for sentences in told for sentence in sentences))

    @cached_property
    def sums(self) -> list[Sum]:
        ledger = self.ledger
        return [
            Sum(
                start=points(ledger.win_chances[0][player]),
                own_choices=points(own),
                rivals_choices=points(ledger.choices[player] - own),
                result=points(ledger.win_chances[-1][player]),
            )
            for player, own in enumerate(ledger.own_choices)
        ]

    def pick_player(self, player: int) -> None:
        if 0 <= player < len(self.players):
            self.player = player

    @cached_property
    def costliest(self) -> list[CostlyChoice]:
        """This screen's own player's, or else those of the people, or else the bots'."""
        if self.own_seat is not None:
            return self.ledger.costliest({self.own_seat})
        seats = range(len(self.players))
        people = [seat for seat in seats if not isinstance(self.players[seat], Bot)]
        return self.ledger.costliest(people or seats)

    @property
    def choice(self) -> CostlyChoice | None:
        return self.costliest[self.choice_number] if self.tabs and self.costliest else None

    def pick_choice(self, number: int) -> None:
        if self.tabs and 0 <= number < len(self.costliest):
            self.choice_number = number

    def whereabouts(self, choice: CostlyChoice, token: int) -> str:
        tokens = self.record.history[choice.step].state.positions[choice.player]
        return narration.whereabouts(self.record.rules, tokens[token])

    def reason_for(self, choice: CostlyChoice) -> str:
        state = self.record.history[choice.step].state
        reason = coach.why_better(self.record.rules, state, choice.better, choice.played)
        return gettext(coach.REASONS[reason])

    def game_from(self, choice: CostlyChoice) -> Match:
        """Return a separate game that waits at a choice. The throws that were made come again."""
        record = self.record
        players = (self._in_replay(seat, choice.player) for seat in range(len(self.players)))
        # Those that were never made are new, as the real game's are a secret.
        cup = replace(record.cup, seed=secrets.randbits(48), made=dict(record.cup.made))
        history = record.history[: choice.step + 1]
        return Match.from_record(replace(record, players=tuple(players), cup=cup, history=history))

    @cached_property
    def sixes(self) -> list[Sixes]:
        return sixes_in(self.record)

    @property
    def furthest_out(self) -> int:
        """The player whose number of sixes is the rarest."""
        return min(range(len(self.players)), key=lambda seat: self.sixes[seat].rarity)

    @property
    def chance_for_anybody(self) -> float:
        return chance_for_anybody(self.sixes)

    @property
    def step_on_board(self) -> int | None:
        """The place in the history that the board shows, if this part has a board."""
        if self.tabs and self.tab == "chances":
            return self.go.steps[-1]
        return self.choice.step if self.tab == "choices" and self.choice else None

    def record_at(self, step: int) -> Record:
        return replace(self.record, history=self.record.history[: step + 1])

    def _in_replay(self, seat: int, chooser: int) -> Player:
        """The choice is the user's to make, and a bot stands in for anybody at another screen."""
        player = self.players[seat]
        is_a_bot = isinstance(player, Bot)
        if seat == chooser:
            return Player(player.shown_name, token=player.token) if is_a_bot else player
        if is_a_bot or self.own_seat is None:
            return player
        return Bot("medium", name=player.name, token=player.token)
