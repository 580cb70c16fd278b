"""Bots and pupils' functions playing many games, with the seats shared out fairly."""

import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from random import Random
from reprlib import repr as shown

import numpy as np
from numpy.typing import NDArray

from boardwidgets import checks
from boardwidgets.analysis.batches import (
    FEWEST_AT_ONCE,
    MOST_AT_ONCE,
    BatchUnderWay,
    Steps,
    batch_player,
    never,
)
from boardwidgets.analysis.distribution import share_margin
from boardwidgets.analysis.playouts import play_out, throws_of
from boardwidgets.catalogue import Chooser, as_rules
from boardwidgets.drawing.svg import figure
from boardwidgets.engine.board import Board
from boardwidgets.engine.players import LEVEL_NAMES, LONGEST_NAME, Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.errors import RulesError
from boardwidgets.language import ENGLISH, _, gettext, in_language
from boardwidgets.live_output import LiveOutput
from boardwidgets.phrases import in_figures
from boardwidgets.pictured import Pictured
from boardwidgets.strategy import bots
from boardwidgets.strategy.pupils_bots import BotError, PupilsBot
from boardwidgets.strategy.share_chart import Score, share_chart

MOST_ENTRANTS = 200
MOST_GAMES = 1_000_000
_FIRST_BATCH = 2048
TABLE = 4  # seats at each game of a league


def tournament(
    rules: Rules | Board,
    entrants: Sequence[object] | Mapping[str, object],
    games: int = 2_000,
    *,
    seed: int | None = None,
) -> "Tournament":
    """Play bots and functions against each other. Stopping it keeps the results so far.

    Args:
        rules: The game.
        entrants: Bots, their levels, and functions that choose a move.
        games: How many to play.
        seed: Makes the results the same every time.

    Example:
        bw.tournament(bw.Ludo(), ["easy", "medium"], games=100)
    """
    results = Tournament(rules, entrants, seed)
    live = LiveOutput()
    games = checks.whole_number("games", games, 1, MOST_GAMES)
    try:
        while results.games < games and not results.problem:
            # The first batches are small, so that there is soon something to see.
            results.play(min(games - results.games, max(_FIRST_BATCH, results.games)), live.is_due)
            live.show(results.as_html)
    except KeyboardInterrupt:
        if not live.in_notebook:
            raise
        results.problem = _("You pressed Stop.")
    finally:
        live.remove()
    if results.problem:  # said here too, for a program that looks only at the wins
        print(f"Stopped after {results.games:,} games. {results.problem}", file=sys.stderr)
    return results


class Tournament(Pictured):
    """The results so far. `problem` says why it stopped early, if it did."""

    def __init__(self, game: object, entrants: object, seed: int | None = None) -> None:
        self.rules = rules = as_rules(game)
        self._entrants = _listed(entrants)
        named = _named(self._entrants)
        with in_language(ENGLISH):  # as results are kept under these
            self.names = tuple(name for name, _entrant in _named(self._entrants))
        bots_or_like = (_as_bot(entrant) or Bot() for _shown, entrant in named)
        self._shares_right = [each.share_right for each in bots_or_like]
        self._choosers = [_chooser(rules, *entrant) for entrant in named]
        self.seats = _seats(rules, len(named))
        self._rules = replace(rules, play_on=False)
        self._wins = [0] * len(named)
        self._played = [0] * len(named)
        self.games = 0
        self.problem = ""
        self._order = list(range(len(named)))
        self._play_batch = batch_player(rules)
        self._policies = list(dict.fromkeys(self._choosers))
        if not all(isinstance(it, bots.Policy) and it.suits_batches for it in self._policies):
            self._play_batch = None
        # Each way of playing adds to the cost of a batch, however few games it has.
        self._fewest_at_once = FEWEST_AT_ONCE * (1 + len(self._policies) // 3)
        if any(isinstance(it, bots.Policy) and it.is_slow_alone for it in self._policies):
            self._fewest_at_once //= 4
        self.reseed(seed if seed is None else checks.seed(seed))

    @property
    def wins(self) -> tuple[int, ...]:
        """The games won by each entrant. A shared win counts for each."""
        return tuple(self._wins)

    @property
    def played(self) -> tuple[int, ...]:
        return tuple(self._played)

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(
            won / max(1, games) for won, games in zip(self._wins, self._played, strict=True)
        )

    @property
    def margins(self) -> tuple[float, ...]:
        """The 95% margin of error of each share."""
        pairs = zip(self.shares, self._played, strict=True)
        return tuple(share_margin(share, games) if games else 1 for share, games in pairs)

    @property
    def fair_share(self) -> float:
        """The share of wins that luck alone would give."""
        return 1 / len(self.rules.sides(self.seats))

    @property
    def pupils_bots(self) -> list[PupilsBot]:
        return [choose for choose in self._choosers if isinstance(choose, PupilsBot)]

    @property
    def scores(self) -> list[Score]:
        shown_names = (name for name, _entrant in _named(self._entrants))
        return list(map(Score, shown_names, self._wins, self._played))

    def as_html(self) -> str:
        games = _("Games: %(count)s, with 95%% margins of error.", count=in_figures(self.games))
        early = _("Stopped early.")
        stopped = f" <b>{early}</b> {escape(self.problem)}" if self.problem else ""
        chart = figure(share_chart(self.scores, self.fair_share), repr(self))
        return f"{chart}<p>{games}{stopped}</p>"

    def reseed(self, seed: object) -> None:
        # Apart, so that nothing a bot does with its luck can touch the dice.
        dice, luck, self._draw, self._knowing = (
            Random(None if seed is None else f"{seed}/{use}") for use in range(4)
        )
        self.underway = BatchUnderWay()
        self._throws = throws_of(self.rules, dice)
        self._players = [_seated(choose, self._rules, luck) for choose in self._choosers]

    def resume(self, games: int, wins: list[int], played: list[int]) -> None:
        """Take up results that were kept."""
        if not len(wins) == len(played) == len(self.names):
            raise RulesError("Those results are for other entrants.")
        self.games = games
        self._wins = wins
        self._played = played
        self.problem = ""

    def play(self, games: int, is_time_up: Callable[[], bool] = never) -> None:
        """Play more games, until time is up or a pupil's function fails.

        Asked again for as many as were left, it goes on from where it stopped.
        """
        wanted = self.games + games
        self.problem = ""
        while (left := wanted - self.games) > 0 and not self.problem:
            if self._play_batch and left >= self._fewest_at_once:
                self._play_together(min(left, MOST_AT_ONCE), is_time_up)
            else:
                self._play_one()
            if is_time_up():
                return

    def _play_one(self) -> None:
        # In each round, every entrant sits once in every seat.
        if (turn := self.games % len(self._order)) == 0:
            self._draw.shuffle(self._order)
        table = (self._order * 2)[turn : turn + self.seats]
        try:
            players = [self._players[at] for at in table]
            is_right = partial(self._knows, table)
            end, _turns = play_out(self._rules, players, self._throws, is_right)
        except BotError as fault:
            self.problem = str(fault)
            return
        for seat, entrant in enumerate(table):
            self._played[entrant] += 1
            self._wins[entrant] += seat in end.places[0]
        self.games += 1
        self.underway = BatchUnderWay()  # whose seats were dealt for an earlier place in the round

    def _play_together(self, games: int, is_time_up: Callable[[], bool]) -> None:
        if results := self.underway.play(games, partial(self._begin_batch, games), is_time_up):
            winners = self._tables[results.winners, np.arange(games)]
            won, sat = (
                np.bincount(it.ravel(), minlength=len(self.names)) for it in (winners, self._tables)
            )
            self._wins, self._played = (won + self._wins).tolist(), (sat + self._played).tolist()
            self.games, self._order = self.games + games, self._last_order

    def _begin_batch(self, games: int) -> Steps:
        """Deal the seats as `_play_one` would, round after round."""
        luck = np.random.default_rng(self._draw.getrandbits(128))
        count = len(self._order)
        rounds, turns = np.divmod(self.games % count + np.arange(games), count)
        orders = luck.permuted(np.tile(self._order, (rounds[-1] + 1, 1)), axis=1)
        if turns[0]:
            orders[0] = self._order
        self._last_order: list[int] = orders[-1].tolist()
        self._tables: NDArray[np.intp] = orders[
            rounds, (turns + np.arange(self.seats)[:, None]) % count
        ]
        marks = np.array(list(map(self._policies.index, self._choosers)))[self._tables]
        assert self._play_batch
        return self._play_batch(self._rules, self._policies, marks, luck)

    def _knows(self, table: list[int], seat: int) -> bool:
        return self._knowing.random() < self._shares_right[table[seat]]

    def __repr__(self) -> str:
        rows = zip(self.names, self.shares, self.margins, strict=True)
        results = ", ".join(f"{name} {share:.1%} ± {margin:.1%}" for name, share, margin in rows)
        return f"<{self.games:,} games: {results}{self.problem and f'. {self.problem}'}>"


def _seats(rules: Rules, entrants: int) -> int:
    """Return how many play in each game."""
    if rules.seats is None:
        return entrants if entrants <= rules.most_players else min(TABLE, rules.most_players)
    if not 2 <= rules.seats <= entrants:
        raise RulesError(
            f"These rules have a die or a head start for {rules.seats}. A tournament needs two "
            f"seats or more and an entrant for each, and this one has {entrants} entrants."
        )
    return rules.seats


def _seated(choose: Chooser, rules: Rules, luck: Random) -> Callable[[State], int | None]:
    return lambda state: choose(rules, state, luck)


def _listed(entrants: object) -> list[tuple[str | None, object]]:
    """Return each entrant, after any name that it was given."""
    if isinstance(entrants, Mapping):
        pairs = checks.items("The entrants", entrants.items(), 2, MOST_ENTRANTS)
        return [(checks.short_text("A name", name, LONGEST_NAME), each) for name, each in pairs]
    return [(None, each) for each in checks.items("The entrants", entrants, 2, MOST_ENTRANTS)]


def _named(listed: list[tuple[str | None, object]]) -> list[tuple[str, object]]:
    names = [given or _name(each) for given, each in listed]
    seen: Counter[str] = Counter()
    for at, name in enumerate(tuple(names)):
        seen[name] += 1
        if seen[name] > 1 or name in names[at + 1 :]:
            names[at] += f" {seen[name]}"
    return [(name, each) for name, (_given, each) in zip(names, listed, strict=True)]


def _as_bot(entrant: object) -> Bot | None:
    if isinstance(entrant, str):
        return Bot(entrant)
    return entrant if isinstance(entrant, Bot) else None


def _name(entrant: object) -> str:
    if bot := _as_bot(entrant):
        is_plain = bot.title == LEVEL_NAMES[bot.level]
        return gettext(bot.title) if is_plain else bot.title
    name = str(getattr(entrant, "__name__", "<unnamed>"))
    return _("My bot") if name.startswith("<") else name[:LONGEST_NAME]


def _chooser(rules: Rules, name: str, entrant: object) -> Chooser:
    if bot := _as_bot(entrant):
        return bots.chooser(rules, bot)
    if isinstance(entrant, bots.Policy):
        return entrant
    if callable(entrant):
        return PupilsBot(name, entrant)
    raise RulesError(
        f'An entrant must be a bot such as "hard", or the name of a function with no brackets '
        f"after it, not {shown(entrant)}."
    )
