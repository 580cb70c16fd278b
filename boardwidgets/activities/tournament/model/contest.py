"""A league or a knockout, round by round. Each refusal leaves it as it was."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.activities.tournament.model.dealing import (
    deal_seats,
    deal_tables,
    group_count,
    split,
)
from boardwidgets.activities.tournament.model.results import (
    MOST_TURNS,
    Result,
    ranked,
    read_result_code,
)
from boardwidgets.activities.tournament.model.table_codes import MARKS, MOST_ROUNDS, Fixture
from boardwidgets.engine.players import LONGEST_NAME, shown_name
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError, RulesError, StepError
from boardwidgets.language import _, gettext, ngettext
from boardwidgets.phrases import listed, with_commas
from boardwidgets.room.class_lists import MOST_NAMES, refuse_taken

LARGEST_TEAM = 6
MOST_LIVE_ROUNDS = 100  # where no code has to carry a round's number


class Entrant(NamedTuple):
    """A pupil, a team that shares one seat, or a bot that fills a spare one."""

    name: str
    members: tuple[str, ...] = ()
    is_bot: bool = False

    @property
    def pupils(self) -> tuple[str, ...]:
        return () if self.is_bot else self.members or (self.name,)

    @property
    def shown_name(self) -> str:
        return _("Bot") if self.is_bot else shown_name(self.name)

    @property
    def shown_members(self) -> list[str]:
        return [shown_name(member) for member in self.members]

    @property
    def with_members(self) -> str:
        if not self.members:
            return self.shown_name
        members = with_commas(self.shown_members)
        return _("%(team)s: %(members)s", team=self.shown_name, members=members)

    def renamed(self, new_names: Mapping[str, str]) -> "Entrant":
        """Return it with its pupils renamed. A team keeps its own name."""
        if self.members:
            return Entrant(self.name, tuple(new_names.get(each, each) for each in self.members))
        return self if self.is_bot else Entrant(new_names.get(self.name, self.name))


@dataclass
class TableGame:
    fixture: Fixture
    seated: Sequence[int]  # entrants
    result: Result | None = None

    @property
    def places_among_people(self) -> tuple[int | None, ...]:
        places = enumerate(self.result.places if self.result else ())
        return ranked([None if seat in self.fixture.bots else place for seat, place in places])

    @property
    def winners(self) -> list[int]:
        """Those who go through in a knockout, which a bot never does."""
        places = self.places_among_people
        return [each for each, place in zip(self.seated, places, strict=False) if place == 1]


@dataclass
class Contest:
    rules: Rules
    entrants: list[Entrant]
    knockout: bool
    table_size: int
    seed: int
    rounds: list[list[TableGame]] = field(default_factory=list)
    away: set[int] = field(default_factory=set)  # left out of the rounds still to be dealt
    seconds_left: float | None = None
    closed: bool = False  # the host has ended the league
    by_code: bool = True  # or it is played in a room
    game_name: str = ""  # that its maker gave it

    @classmethod
    def begin(
        cls,
        names: Sequence[str],
        rules: Rules,
        *,
        knockout: bool = False,
        table_size: int = 4,
        team_size: int = 1,
        seed: int | None = None,
        by_code: bool = True,
    ) -> "Contest":
        """Return a tournament with its first round dealt."""
        if not 2 <= len(names) <= MOST_NAMES:
            raise RulesError(
                _(
                    "A tournament needs 2 to %(most)s names, not %(given)s.",
                    most=MOST_NAMES,
                    given=len(names),
                )
            )
        # Translators: begins a refusal about how many players can sit at a table.
        about = _("A table of %(game)s", game=gettext(rules.title))
        checks.whole_number(about, table_size, max(2, rules.fewest_players), rules.most_players)
        seed = secrets.randbits(48) if seed is None else seed
        entrants = [Entrant(name) for name in names]
        if checks.whole_number(_("A team's size"), team_size, 1, LARGEST_TEAM) > 1:
            teams = split(names, max(2, group_count(len(names), team_size)), Random(seed))
            entrants = [Entrant(f"Team {at}", tuple(team)) for at, team in enumerate(teams, 1)]
        contest = cls(rules, entrants, knockout, table_size, seed, by_code=by_code)
        contest.deal()
        return contest

    @property
    def title(self) -> str:
        return self.game_name or gettext(self.rules.title)

    @property
    def players(self) -> list[int]:
        """The entrants that are not bots."""
        return [at for at, entrant in enumerate(self.entrants) if not entrant.is_bot]

    @property
    def games(self) -> Iterator[TableGame]:
        return (game for games in self.rounds for game in games)

    @property
    def pupils(self) -> list[str]:
        return [pupil for entrant in self.entrants for pupil in entrant.pupils]

    @property
    def is_in_teams(self) -> bool:
        return bool(self.entrants[0].members)

    @property
    def waiting_for(self) -> list[int]:
        """The tables of the latest round that have no result."""
        latest = self.rounds[-1] if self.rounds else []
        return [game.fixture.table for game in latest if not game.result]

    @property
    def is_unplayed(self) -> bool:
        return len(self.waiting_for) == len(self.rounds[-1])

    @property
    def would_drop_round(self) -> bool:
        """Whether closing now drops the latest round, as one that was dealt and never played."""
        return self.is_unplayed and len(self.rounds) > 1

    @property
    def most_rounds(self) -> int:
        return MOST_ROUNDS if self.by_code else MOST_LIVE_ROUNDS

    @property
    def can_go_on(self) -> bool:
        was_final = self.is_final(len(self.rounds))
        return len(self.rounds) < self.most_rounds and len(self._still_in()) > 1 and not was_final

    @property
    def over(self) -> bool:
        return not self.waiting_for and (self.closed if not self.knockout else not self.can_go_on)

    def is_final(self, round_number: int) -> bool:
        is_dealt = 1 <= round_number <= len(self.rounds)
        return self.knockout and is_dealt and len(self.rounds[round_number - 1]) == 1

    def is_latest(self, game: TableGame) -> bool:
        return game.fixture.round == len(self.rounds)

    def stage(self, round_number: int) -> str:
        if self.is_final(round_number):
            # Translators: the last round of a knockout.
            return _("Final")
        return _("Round %(round)s", round=round_number)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Put everything back if one of several changes is refused."""
        before = replace(
            self,
            entrants=list(self.entrants),
            rounds=[[replace(game) for game in games] for games in self.rounds],
            away=set(self.away),
        )
        try:
            yield
        except RefusalError:
            vars(self).update(vars(before))
            raise

    def deal(self) -> None:
        """Seat the next round."""
        self._need_every_result()
        if not self.can_go_on:
            raise StepError(
                _(
                    "A round needs two players, and there can be %(most)s at most.",
                    most=self.most_rounds,
                )
            )
        number = len(self.rounds) + 1
        earlier = [game.seated for game in self.games]
        players = self._still_in()
        chance = Random(self.seed + number)
        if seats := self.rules.seats:
            tables = deal_seats(players, self._bots(-len(players) % seats), seats, earlier, chance)
        else:
            tables = deal_tables(players, self.table_size, earlier, chance)
        games = [
            self.table_game(self.seed % MARKS, number, table, seated)
            for table, seated in enumerate(tables, 1)
        ]
        if self.by_code:
            games[0].fixture.match()  # refuses rules that a code cannot carry
        self.rounds.append(games)
        self.closed = False
        self.reset_clock()

    def table_game(
        self, mark: int, round_number: int, table: int, seated: Sequence[int]
    ) -> TableGame:
        bots = tuple(seat for seat, each in enumerate(seated) if self.entrants[each].is_bot)
        return TableGame(Fixture(self.rules, mark, round_number, table, len(seated), bots), seated)

    def change_game(self, rules: Rules, name: str) -> None:
        """Play on with other rules that have the same seats. The clock stays as it was."""
        self.rules = replace(rules, timed=False, minutes=self.rules.minutes, tie=self.rules.tie)
        self.game_name = name
        for game in self.games:
            game.fixture = replace(game.fixture, rules=self.rules)

    def reset_clock(self) -> None:
        self.seconds_left = self.rules.minutes and self.rules.minutes * 60

    def deal_again(self) -> None:
        """Replace a round that has no results yet, as when somebody has come or gone."""
        if not self.is_unplayed:
            raise StepError(_("This round has results already, so it cannot be dealt again."))
        with self.all_or_nothing():
            self._withdraw_round()
            self.deal()

    def take_back_round(self) -> None:
        if len(self.rounds) <= 1:
            raise StepError(_("This is the first round. To deal it again, start a new tournament."))
        self._withdraw_round()

    def close(self) -> None:
        """End the league."""
        if self.would_drop_round:
            self._withdraw_round()
        self._need_every_result()
        self.closed = True

    def enter_code(self, text: str, expected: TableGame | None = None) -> TableGame:
        """Take in a result code, and return its game. It never replaces a result."""
        fixtures = [game.fixture for game in self.games]
        fixture, result = read_result_code(text, reversed(fixtures))
        game = self.rounds[fixture.round - 1][fixture.table - 1]
        if expected and expected is not game:
            raise StepError(
                # Translators: game and other are such as "round 1, table 2".
                _(
                    "That code is from %(game)s, not %(other)s.",
                    game=fixture.in_a_sentence,
                    other=expected.fixture.in_a_sentence,
                )
            )
        if game.result == result:
            raise StepError(
                _("That code is in already: it is from %(game)s.", game=fixture.in_a_sentence)
            )
        if game.result:
            raise StepError(
                _(
                    "%(game)s has a different result already. Did two tables type the same "
                    "table code? To change a result, tap its table.",
                    game=fixture.title,
                )
            )
        self._record(game, result)
        return game

    def enter_by_hand(
        self, game: TableGame, places: Sequence[int | None], turns: int | None
    ) -> None:
        if any(places) and 1 not in places:
            raise RulesError(_("Nobody is 1st. Choose the winner's place."))
        if turns is not None:
            checks.whole_number(_("The winner's turns"), turns, 1, MOST_TURNS)
        shared = list(places)
        for side in self.rules.sides(len(places)):  # partners finish together
            for seat in side:
                shared[seat] = places[seat] and min(filter(None, (places[at] for at in side)))
        self._record(game, Result(ranked(shared), turns if any(places) else None))

    def count_as_not_played(self) -> None:
        """Close each game of the latest round that has no result. Nobody in it scores."""
        for game in self.rounds[-1]:
            if not game.result:
                self.enter_by_hand(game, [None] * len(game.seated), None)

    def remove_result(self, game: TableGame) -> None:
        if not self.is_latest(game):
            raise StepError(_("That round is over. Correct its result instead."))
        game.result = None
        self.closed = False

    def entrant_of(self, name: str) -> int:
        """Return the entrant that has this name, or has a member who does."""
        players = ((at, self.entrants[at]) for at in self.players)
        return next(at for at, each in players if name in (each.name, *each.members))

    def has_teammates(self, name: str) -> bool:
        members = self.entrants[self.entrant_of(name)].members
        return name in members and len(members) > 1

    def is_seated(self, entrant: int) -> bool:
        return any(entrant in game.seated for game in self.rounds[-1])

    def rename(self, name: str, new_name: str) -> None:
        new_name = self._new_name(new_name)
        at = self.entrant_of(name)
        entrant = self.entrants[at]
        if entrant.name == name:
            self.entrants[at] = entrant._replace(name=new_name)
        else:
            self.entrants[at] = entrant.renamed({name: new_name})

    def leave_team(self, name: str) -> None:
        if not self.has_teammates(name):
            raise StepError(_("%(name)s has no team-mates. Leave the team out instead.", name=name))
        at = self.entrant_of(name)
        team = self.entrants[at]
        self.entrants[at] = Entrant(team.name, tuple(each for each in team.members if each != name))

    def must_deal_to_add(self, name: str) -> bool:
        """Return whether a latecomer needs this round dealt again, or refuse the latecomer."""
        self._new_name(name)
        if len(self.pupils) >= MOST_NAMES:
            raise RulesError(
                ngettext(
                    "There is room for %(num)s name, and no more.",
                    "There is room for %(num)s names, and no more.",
                    MOST_NAMES,
                )
            )
        if not self.knockout or self.is_in_teams:
            return False
        if any(game.result for game in self.games):
            raise StepError(_("Nobody can join a knockout once it has a result, except in a team."))
        return True

    def add(self, name: str) -> str:
        """Let in a latecomer, and return the name that they play under."""
        must_deal = self.must_deal_to_add(name)
        name = self._new_name(name)
        if self.is_in_teams:
            playing = [each for each in self.players if self._has_games_left(each)]
            if not playing:
                raise StepError(_("No team has a game left to play."))
            at = min(playing, key=lambda each: len(self.entrants[each].members))
            team = self.entrants[at]
            self.entrants[at] = team._replace(members=(*team.members, name))
            return team.name
        with self.all_or_nothing():
            self.entrants.append(Entrant(name))
            if must_deal:
                self.deal_again()
        return name

    def must_deal_to_bring_back(self, entrant: int) -> bool:
        """Return whether a leaver needs this round dealt again, or refuse one who cannot return."""
        if not self.knockout or self._is_in_the_running(entrant):
            return False
        got_through = len(self.rounds) == 1 or any(entrant in g.winners for g in self.rounds[-2])
        if self.is_unplayed and got_through:
            return True
        name = self.entrants[entrant].shown_name
        raise StepError(_("%(name)s is out of the knockout, and cannot return.", name=name))

    def bring_back(self, entrant: int) -> None:
        must_deal = self.must_deal_to_bring_back(entrant)
        with self.all_or_nothing():
            self.away.discard(entrant)
            if must_deal:
                self.deal_again()

    def _is_in_the_running(self, entrant: int) -> bool:
        return any(
            entrant in (game.winners if game.result else game.seated) for game in self.rounds[-1]
        )

    def _has_games_left(self, entrant: int) -> bool:
        is_out = self.knockout and (self.over or not self._is_in_the_running(entrant))
        return not is_out and entrant not in self.away

    def _bots(self, wanted: int) -> list[int]:
        """Return that many entrants who are bots, adding any that are lacking."""
        lacking = wanted - sum(each.is_bot for each in self.entrants)
        self.entrants += [Entrant("Bot", is_bot=True)] * lacking
        return [at for at, each in enumerate(self.entrants) if each.is_bot][:wanted]

    def _withdraw_round(self) -> None:
        # A new seed makes new codes, so that an old result cannot count for other pupils.
        self.seed = self.seed + 1
        self.closed = False
        self.rounds.pop()

    def _new_name(self, name: str) -> str:
        name = checks.short_text(_("A name"), name, LONGEST_NAME)
        players = (self.entrants[at] for at in self.players)
        taken = (each for entrant in players for each in (entrant.name, *entrant.members))
        refuse_taken([name], taken)
        return name

    def _record(self, game: TableGame, result: Result) -> None:
        changes_winners = TableGame(game.fixture, game.seated, result).winners != game.winners
        if self.knockout and changes_winners and not self.is_latest(game):
            raise StepError(
                _(
                    "That would change who went through, and the next round has been dealt. "
                    "With typed codes, you can take back round %(round)s under More.",
                    round=len(self.rounds),
                )
            )
        game.result = result

    def _still_in(self) -> list[int]:
        everybody = self.players
        if self.knockout and self.rounds:
            everybody = [winner for game in self.rounds[-1] for winner in game.winners]
        return [each for each in everybody if each not in self.away]

    def _need_every_result(self) -> None:
        if missing := self.waiting_for:
            raise StepError(
                _(
                    "There is no result yet from table %(tables)s. "
                    "Type its code, or tap the table to enter the result by hand.",
                    tables=listed(missing, "or"),
                )
            )
