"""A room's gallery: who sees a pupil's words and when, its limits, and how it is kept."""

import json
import re
from dataclasses import replace

import pytest

import boardwidgets as bw
from boardwidgets.activities.hosting.model.gallery_page import GalleryPage
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.setups import GamesSetup
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tournament.model import document
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.engine.dice import Spinner
from boardwidgets.errors import NeedsYesError
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.gallery import digest_of
from boardwidgets.room import gallery as limits
from boardwidgets.room.room import Room
from boardwidgets.room.terms import CLUB
from boardwidgets.saving.game_files import MadeGame
from tests.books import copy_of, merge

# Every word that its maker wrote begins with Zq.
RULES = bw.SnakesAndLadders(
    bw.Board({3: 9}, size=12, labels={4: "Zqlava"}),
    squares={5: "miss a turn"},
    die=[bw.Die(6), Spinner([1, 1, 5])],
    head_start=[0, 2],
    deck=bw.Deck([("Zqask", ["Zqright", "Zqalso"], ["Zqwrong"], "Zqhint")], title="Zqdeck"),
)
GAME = MadeGame("<i>Zqtitle", RULES)
WORDS = [word for word in GAME.text.replace(">", '"').split('"') if word.startswith("Zq")]
DIGEST = digest_of(GAME)
in_a_club = pytest.mark.parametrize("school", [CLUB], indirect=True)


def agree(action, *arguments):
    with pytest.raises(NeedsYesError) as asked:
        action(*arguments)
    asked.value.then()


class Club:
    """A room with no server, in which Asha's game has been let in."""

    def __init__(self, folder):
        self.room = Room(SHIPPED, MarkBook(folder), CLUB)
        self.gallery = self.room.gallery
        self.pupils = [self.room.door.join(name, name).id for name in ("Asha", "Ben", "Cleo")]
        self.asha = self.pupils[0]
        self.room.online.update(self.pupils)
        self.games = GamesRoom(self.room)
        self.host = GamesHost(self.games)
        self.entry = self.admit(GAME)

    def admit(self, game):
        self.gallery.send(self.asha, game)
        self.gallery.let_in(self.gallery.sent_by(self.asha, game))
        return self.gallery.sent_by(self.asha, game)

    def begin_tournament(self):
        setup = GamesSetup(self.host)
        setup.choose_from_gallery(DIGEST)
        setup.deal()
        self.host.start_round(self.host.desk.deal_id)
        self.games.settle()
        return self.games.tournament

    def standings(self):
        return [(each.title, each.standing) for each in self.gallery.entries()]


@pytest.fixture
def club(tmp_path, quick_disk):
    club = Club(tmp_path / "club")
    yield club
    club.room.book.database.close()


def shares_on(page):
    return list(dict.fromkeys(re.findall(r"\d+%", page.words)))  # each is written, and spoken


async def send(pupil, game):
    """Bring a game from home to the workshop, and press Host this game."""
    await pupil.tap("Make a game")
    await pupil.until(lambda: pupil.called("Share"))
    await pupil.press("Share")
    await pupil.open_file("Open a game or board", game.text.encode())
    await pupil.press("Share")
    await pupil.tap("Host this game")
    await pupil.tap("Send it to [a-z ]*")
    await pupil.sees("Your game is waiting")


@pytest.mark.anyio
async def test_nobody_else_is_sent_a_pupils_words_until_the_teacher_has_read_them(school):
    school.room.choose_lesson("play/ludo.ipynb")
    asha, ben = await school.pupils("Asha", "Ben")
    teacher, projector, host = [await school.teacher(r) for r in ("teacher", "projector", "host")]
    for pupil in (asha, ben):
        await pupil.tap("Play with others")
    await send(asha, GAME)
    (entry,) = school.room.gallery.entries("waiting")

    await ben.do_in("bw-lobby", "show_gallery", True)
    await host.do_in("bw-hosts-bar", "show_tab", "gallery")
    for action in (["show_game", entry.id], ["let_in", entry.id], ["use_game", DIGEST]):
        await ben.do_in("bw-games-gallery", *action)
    await ben.sees("not in the gallery")
    await teacher.tap("Gallery")
    await teacher.do_in("bw-games-gallery", "let_in", entry.id)  # which has not been opened
    assert school.room.gallery.entries("waiting") == [entry]
    assert [each for each in (ben, projector, host) if "Zq" in each.everything] == []

    await teacher.do_in("bw-games-gallery", "show_game", entry.id)
    assert len(WORDS) == 8
    assert [word for word in WORDS if word not in teacher.words] == []
    assert "Zqlava</text>" in teacher.html  # on the board
    await teacher.tap("Let it in")
    await asha.sees("Your game is in the gallery!")
    await ben.sees("Zqtitle")
    await ben.do_in("bw-games-gallery", "show_game", entry.id)
    await ben.sees("miss")
    assert "<i>Zq" not in ben.html + teacher.html
    assert "Zqright" not in ben.everything

    await asha.tap("Open a table")
    await asha.sees("Goes first.")
    await ben.tap("Tables")
    await ben.until(lambda: ben.called("Sit down at table 1"))
    await ben.press("Sit down at table 1")
    await ben.sees("Starts on square 2.")
    await asha.do_in("bw-waiting", "choose_game", "ludo")
    await asha.press("Start the game")
    (table,) = school.games.tables.values()
    assert table.game.match.rules == RULES
    assert not table.is_marked


@in_a_club
@pytest.mark.anyio
async def test_a_clubs_host_is_asked_before_words_are_shown_and_the_maker_hears_the_answer(school):
    asha = await school.pupil("Asha")
    host = await school.teacher("host")
    await send(asha, GAME)
    await host.tap("Gallery")
    (entry,) = school.room.gallery.entries()
    await host.do_in("bw-games-gallery", "show_game", entry.id)
    assert "Zq" not in host.everything
    await host.report("confirmed")
    await host.sees("Zqhint")
    await host.tap("Turn it down")
    await asha.sees("Your game was turned down.")
    assert "Zq" not in host.html

    school.room.end()
    school.restart()
    asha = await school.pupil("Asha")
    await asha.tap("Make a game")
    await asha.sees("Your game was turned down.")


def test_a_changed_game_waits_again_and_then_takes_the_old_ones_place(club):
    tournament = club.begin_tournament()
    changed = GAME._replace(rules=replace(RULES, head_start=[0, 1]))
    club.gallery.send(club.asha, changed)
    seen_by_ben = GalleryPage(club.room, club.pupils[1])
    assert [card.game for card in seen_by_ben.cards] == [GAME]
    club.gallery.let_in(club.gallery.sent_by(club.asha, changed))
    assert [card.game for card in seen_by_ben.cards] == [changed]
    assert [table.is_under_way for table in tournament.tables] == [True, True]
    assert tournament.contest.title == GAME.title


def test_a_game_that_is_changed_while_it_is_being_read_is_not_let_in(club):
    ben = club.pupils[1]
    club.gallery.send(ben, GAME)
    page = club.host.gallery
    read = club.gallery.sent_by(ben, GAME)
    agree(page.show_game, read.id)
    club.gallery.send(ben, GAME._replace(rules=replace(RULES, deck=None)))
    with pytest.raises(bw.StepError, match="just changed"):
        page.let_in(read.id)
    assert [each.maker for each in club.gallery.entries("let_in")] == [club.asha]


def test_a_pupil_can_take_back_only_their_own_game(club):
    agree(GalleryPage(club.room, club.pupils[1]).take_back, club.entry.id)
    assert club.standings() == [(GAME.title, "let_in")]
    agree(GalleryPage(club.room, club.asha).take_back, club.entry.id)
    assert club.host.gallery.entries == []
    club.gallery.send(club.asha, GAME)
    assert club.standings() == [(GAME.title, "let_in")]


def test_sending_a_game_again_does_not_undo_its_being_taken_out(club):
    club.gallery.take_out(club.entry)
    club.gallery.send(club.asha, GAME)
    assert club.standings() == [(GAME.title, "taken_out")]
    with pytest.raises(bw.StepError, match="not in the gallery"):
        Visit(club.games, club.asha).open_gallery_table(DIGEST)


def test_a_pupil_has_one_game_waiting_and_three_let_in(club, monkeypatch):
    club.gallery.send(club.asha, GAME._replace(title="Lost"))
    agree(club.gallery.send, club.asha, GAME._replace(title="Second"))
    assert club.standings()[1:] == [("Second", "waiting")]
    for title in ("Second", "Third"):
        club.admit(GAME._replace(title=title))
    with pytest.raises(bw.StepError, match="can have 3 games"):
        club.gallery.send(club.asha, GAME._replace(title="Fourth"))
    club.admit(MadeGame("third", replace(RULES, deck=None)))
    monkeypatch.setattr(limits, "MOST_GAMES", 3)
    with pytest.raises(bw.StepError, match="full"):
        club.gallery.send(None, GAME)
    assert len(club.gallery.entries("let_in")) == 3


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (bw.Ludo(), "a game of Ludo"),
        (bw.SnakesAndLadders(head_start=[3]), "only one seat"),
        (bw.SnakesAndLadders(bw.Board(size=201)), "200 squares"),
        (
            bw.SnakesAndLadders(bw.Board({n: n + 1 for n in range(1, 103, 2)}, size=110)),
            "50 snakes",
        ),
        (bw.SnakesAndLadders(deck=bw.Deck([(n, n) for n in range(101)])), "100 questions"),
        (bw.SnakesAndLadders(deck=bw.Deck([("é" * 200 + str(n), n) for n in range(50)])), "words"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_game_past_a_limit_is_refused(club, rules, cause):
    with pytest.raises(bw.RulesError, match=cause):
        club.gallery.send(club.asha, MadeGame("Big", rules))
    assert len(club.gallery.entries()) == 1


def test_the_gallery_belongs_to_its_class_and_a_round_carries_on_next_week(club):
    first_class = club.room.state.class_id
    tables = club.begin_tournament().tables
    for table in tables:
        table.game.play_for_them(table.game.position)
    played = [table.game.match.record.history for table in tables]
    club.room.teach(club.room.book.register.add_class("Another"))
    assert club.gallery.entries() == []
    club.room.teach(first_class)
    assert club.gallery.entries() == [club.entry]
    club.host.start_round(club.host.desk.deal_id)
    tables = club.games.tournament.tables
    assert [table.game.match.record.history for table in tables] == played
    assert {table.game_title for table in tables} == {GAME.title}


@pytest.mark.parametrize("is_erased", [False, True])
def test_a_game_that_goes_takes_its_words_from_every_table_and_tournament(club, is_erased):
    tournament = club.begin_tournament()
    tournament.enter_by_hand(tournament.contest.rounds[0][0], [1, 2], None)
    visit = Visit(club.games, club.pupils[1])
    visit.go("lobby")
    visit.open_gallery_table(DIGEST)
    club.games.settle()
    if is_erased:
        club.room.book.register.erase_pupil(club.asha)
        club.room.keep()
    else:
        club.gallery.take_out(club.entry)
    assert not club.games.tables
    club.host.start_round(club.host.desk.deal_id)
    club.games.settle()
    (table,) = club.games.tables.values()
    assert (table.rules.board.jumps, table.rules.squares) == (RULES.board.jumps, RULES.squares)
    assert "Zq" not in json.dumps([table.game_title, table.plan.to_text()])
    assert tournament.contest.rounds[0][0].result.places == (1, 2)
    assert (b"Zq" in copy_of(club.room.book)) != is_erased


def test_copies_merge_in_either_order_and_an_old_one_brings_nothing_back(club, tmp_path):
    club.begin_tournament()
    old = copy_of(club.room.book)
    club.gallery.take_out(club.entry)
    club.gallery.send(None, GAME._replace(title="The host's"))
    new = copy_of(club.room.book)
    for name, copies in {"forwards": (old, new), "backwards": (new, old)}.items():
        book = MarkBook(tmp_path / name)
        for copy in copies:
            merge(book, copy)
        assert book.gallery.of_class(club.room.state.class_id) == club.gallery.entries()
        book.database.close()
    club.room.book.register.erase_pupil(club.asha)
    merge(club.room.book, old)
    assert club.standings() == [("The host's", "let_in")]


def test_a_bot_fills_a_spare_seat_and_a_whole_league_is_played(club):
    tournament = club.begin_tournament()
    assert sorted(len(table.plan.pupils) for table in tournament.tables) == [1, 2]
    for table in tournament.tables:
        assert (table.game.match.turn, table.game.match.positions) == (0, ((0,), (2,)))
        for seat in table.seats:
            seat.has_played = True
        while not table.is_over:
            table.game.play_for_them(table.game.position)
    assert [sorted(game.result.places) for game in tournament.contest.games] == [[1, 2]] * 2


def test_a_friendly_table_needs_every_seat_and_changes_them_for_a_rematch(club):
    visit = Visit(club.games, club.asha)
    visit.open_gallery_table(DIGEST)
    with pytest.raises(bw.StepError, match="all 2 seats"):
        visit.start()
    visit.add_bot("easy")
    visit.start()
    club.games.settle()
    while not visit.table.is_over:
        visit.table.game.play_for_them(visit.table.game.position)
    visit.rematch()
    club.games.settle()
    assert [bool(seat.bot) for seat in visit.table.seats] == [True, False]
    assert visit.table.is_under_way


@in_a_club
@pytest.mark.anyio
async def test_the_hosts_page_alone_shows_the_chances_and_they_follow_a_timed_game(school):
    asha, _ben = await school.pupils("Asha", "Ben")
    host = await school.teacher("host")
    rules = bw.SnakesAndLadders(bw.Board({}, size=5), die=bw.Die(2), head_start=[3, 4])
    school.room.gallery.send(None, game := MadeGame("Dash", rules))
    await host.tap("Gallery")
    await host.do_in("bw-games-gallery", "use_game", digest_of(game))
    await host.tap("Start a team game")
    await host.tap("Show the chances")
    await host.sees("Chances, ignoring the clock")
    assert shares_on(host) == [
        "67%",
        "33%",
    ]  # each throw has an even chance of finishing, and seat 0 starts
    (table,) = school.games.tables.values()
    table.game.match.roll(1)
    await host.until(lambda: shares_on(host) == ["33%", "67%"])
    await asha.until(lambda: asha.showing("bw-shared"))
    assert "chances" not in asha.words.lower()


@pytest.mark.anyio
async def test_a_game_that_is_set_as_the_lesson_has_a_bot_in_each_other_seat(school):
    school.room.set_game(MadeGame("Three seats", bw.SnakesAndLadders(head_start=[0, 2, 4])))
    asha = await school.pupil("Asha")
    await asha.sees("Asha to roll")
    assert not any(school.room.faults.values())


@pytest.mark.anyio
async def test_a_pupil_who_runs_the_games_brings_in_no_words_of_their_own(school):
    asha, _ben = await school.pupils("Asha", "Ben")
    school.room.state.games_host = school.id_of("Asha")
    page = school.device()
    page.cookies = asha.cookies
    await page.connect("host")
    await page.tap("Set up")
    await page.sees("Deal the tables")
    assert not page.called("Open a game or board") + page.called("Open a saved tournament")
    await page.do_in("bw-games-form", "open_game", GAME.code)
    await page.sees("Only your teacher can open")
    await page.do_in("bw-games-form", "add_without_device", "Zqname")
    await page.sees("not in this class")
    await page.press("Deal the tables")
    assert [table.rules.deck for table in school.games.tables.values()] == [None]
    assert [each.name for each in school.room.pupils()] == ["Asha", "Ben"]
    saved = document.to_text(school.games.tournament.named).encode()
    with pytest.raises(bw.StepError, match="Only your teacher"):
        GamesHost(school.games, is_pupil=True).open_tournament(saved)
