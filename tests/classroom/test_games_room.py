"""Whatever everybody asks of a room's games, in whatever order, it stays in order and is kept."""

from inspect import signature

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.play.model.live_game import Roll
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.engine.state import Decline, Move
from boardwidgets.errors import NeedsYesError, RefusalError
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.room.room import Room
from boardwidgets.room.terms import CLUB

INVENTED = bw.SnakesAndLadders(bw.Board({}, size=9), squares={4: "swap"}, head_start=[0, 1, 2])
GAMES = [bw.SnakesAndLadders(bw.Board({}, size=6)), bw.Ludo(), bw.Pachisi(tokens=1), INVENTED]


class Crowd:
    def __init__(self, folder, luck):
        self.room, self.luck = Room(SHIPPED, MarkBook(folder), CLUB), luck
        self.pupils = [self.room.door.join(f"device {n}", f"Pupil {n}").id for n in range(7)]
        self.room.online.update(self.pupils)
        self.open()

    def open(self):
        self.games = GamesRoom(self.room)
        self.host = GamesHost(self.games)

    def word_for(self, name):
        games, table = self.games, self.luck.choice([*self.games.tables.values(), None])
        likely = {
            "table_id": table and table.id,
            "place": table and table.id,
            "animal": table and self.luck.choice(table.seats).animal,
            "position": table and table.game and table.game.position,
            "deal_id": self.host.desk.deal_id,
            "tournament_id": games.tournament and games.tournament.id,
            "level": "easy",
            "answer": "yes",
        }
        return str(likely.get(name) or self.luck.choice(["", "0", "1", "2", "-1", "²", "Wow"]))

    def ask(self, visit):
        action = self.luck.choice([*visit.actions(), *[visit.start, visit.sit] * 4])
        action(*map(self.word_for, signature(action).parameters))

    def play(self, visit):
        luck, game = self.luck, visit.table and visit.table.game
        for _ in range(luck.randrange(20) if game else 0):
            step = Move(luck.randrange(-1, 5)) if game.match.choices else Roll()
            pupil, before = luck.choice([visit.pupil, *game.actors]), game.position
            may_act = pupil in game.actors
            game.play(pupil, luck.choice([step] * 9 + [Decline()]), before)
            assert may_act or game.position == before
            if game.is_bots_turn:
                game.play_for_them(game.position)
        if game:
            game.ask_to_undo(visit.pupil, game.position)

    def step(self):
        luck, room, host = self.luck, self.room, self.host
        pupil, rules = luck.choice(self.pupils), luck.choice(GAMES)
        visit = Visit(self.games, pupil)
        match luck.randrange(20):
            case 0:
                room.online[pupil] ^= 1
                room.changed(pupil)
            case 1:
                entries = Entries({}, 10, "", [], luck.random() < 0.4, luck.choice([1, 1, 2]), 2)
                host.begin_tournament(entries, rules)
            case 2 if luck.random() < 0.3:
                host.begin_team_game(rules, luck.randrange(2, 6))
            case 3 if luck.random() < 0.1 and self.pupils[2:]:
                self.pupils.remove(pupil)
                room.door.forget(pupil)
                room.book.register.erase_pupil(pupil)
                room.keep()
            case 4:
                game = host.desk.editing
                host.desk.save_result(*["1"] * len(game.seated if game else []), "")
            case 5:
                visit.open_table()
                visit.choose_rules(rules)
            case 6:
                host.start_round(self.word_for("deal_id"))
            case 7 | 8 | 9 | 10:
                self.ask(host)
            case 11 | 12 | 13 | 14:
                self.play(visit)
            case _:
                self.ask(visit)

    def kept(self):
        league = self.games.tournament
        tables = {
            id_: (each.seats, each.rules, each.game and each.game.match.record.history)
            for id_, each in self.games.tables.items()
        }
        contest = league and document.from_text(document.to_text(league.contest), by_code=False)
        return tables, contest and (contest.entrants, contest.rounds)


@settings(max_examples=40)
@given(st.randoms(use_true_random=True))
@pytest.mark.slow
def test_any_requests_leave_the_games_in_order_and_kept(tmp_path_factory, luck):
    crowd = Crowd(tmp_path_factory.mktemp("club"), luck)
    for _ in range(150):
        step = crowd.step
        while step:
            try:
                step = step() and None
            except NeedsYesError as asked:
                step = asked.then
            except RefusalError:
                step = None
        crowd.games.settle()
        for table in crowd.games.tables.values():
            assert len({seat.animal for seat in table.seats}) == len(table.seats)
            assert len(set(table.plan.pupils)) == len(table.plan.pupils)
            assert all(map(crowd.games.players.is_member, table.plan.pupils))
        for pupil in crowd.pupils:
            assert [each.kind for each in crowd.games.tables.of_pupil(pupil)].count("friendly") <= 1
            assert crowd.games.place_of(pupil) in ("lobby", "workshop", *crowd.games.tables)
    before = crowd.kept()
    crowd.open()  # with no chance to save, as after a kill
    assert crowd.kept() == before
    crowd.room.book.database.close()
