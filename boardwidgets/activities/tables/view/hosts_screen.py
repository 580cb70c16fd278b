"""The page that runs a room's games. It is fit for a projector, and has no pupil's work on it."""

from html import escape

import ipywidgets as ipw
from markupsafe import Markup

from boardwidgets.activities.dashboard.live import RoomWatch
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.pictures import dot_plot
from boardwidgets.activities.play.view.clock import ClockFace
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.hosts_desk import HostsDesk
from boardwidgets.activities.tables.model.league import League
from boardwidgets.activities.tables.view.club import ClubOffice
from boardwidgets.activities.tables.view.games_view import GamesView, HomeScreen
from boardwidgets.activities.tables.view.setup_form import GamesSetup
from boardwidgets.activities.tables.view.sheets import render
from boardwidgets.activities.tables.view.wall import BOARDS_ON_A_PAGE, TableWall
from boardwidgets.activities.tournament.model.lengths import exact_lengths
from boardwidgets.activities.tournament.view.cards import standings_html, table_card
from boardwidgets.activities.tournament.view.hand_form import HandForm
from boardwidgets.activities.tournament.view.lengths import LengthsView
from boardwidgets.drawing.svg import to_svg
from boardwidgets.ui.buttons import Buttons
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import button, group, show, status, styled, words

TABS = ("Tables", "Standings", "Game lengths", "Set up")


def hosts_view(games: GamesRoom, server_info: ServerInfo) -> GamesView:
    desk = HostsDesk(games)
    view = GamesView(desk, lambda owner: HostsScreen(owner, desk, server_info))
    desk.device = view.device
    if games.room.is_club:
        view.children = [*view.children, ClubOffice(view, desk, server_info)]
    return view


class HostsScreen(HomeScreen):
    def __init__(self, owner: GamesView, desk: HostsDesk, server_info: ServerInfo) -> None:
        self._owner = owner
        self._desk = desk
        self._server_info = server_info
        actions = owner.panel_actions()
        request = owner.request
        self._top, self._round, self._way_in, self._below = (Panel(actions) for _ in range(4))
        self._message = status("bw-warning")
        self._standings = words("bw-league")
        self._clock = ClockFace(owner.bridge.timers, lambda: None)
        self._wall = TableWall(owner, actions)
        self._lengths = LengthsView()
        self._cards = styled(Buttons(request(lambda at: desk.edit(str(at + 1)))), "bw-tables")
        self._hand = HandForm(
            button("Save", request(self._save), "bw-primary"),
            button("Remove this result", request(desk.remove_result)),
            button("Cancel", request(lambda: desk.edit(""))),
        )
        self._filled_for: object = None
        self._charted: object = None
        self._predictions = Panel(actions)
        self._pages: dict[str, ipw.Widget] = {
            "Tables": group("bw-floor-plan", self._wall, self._way_in),
            "Standings": group("bw-results-page", self._cards, self._standings),
            "Game lengths": group("bw-lengths-page", self._predictions, self._lengths),
            "Set up": GamesSetup(owner, desk),
        }
        bar = group("bw-round-bar", self._round, self._clock)
        super().__init__(
            [self._top, bar, self._message, self._hand, *self._pages.values(), self._below]
        )
        styled(self, "bw-teacher bw-games-host")
        self._watch = RoomWatch(desk.room, owner.bridge, self.draw)

    def say(self, text: str) -> None:
        self._message.value = escape(text)

    def draw(self) -> None:
        desk = self._desk
        league = self._desk.games.league
        tabs = [tab for tab in TABS if league or tab in ("Tables", "Set up")]
        tabs += ["Players"] * desk.room.is_club
        desk.tab = desk.tab if desk.tab in tabs else tabs[0]
        editing = desk.game_being_edited()
        for name, page in self._pages.items():
            show(page, name == desk.tab and not editing)
        show(self._hand, bool(editing))
        if league and editing and editing is not self._filled_for:
            self._hand.fill(league.named, editing, league.tokens_in(editing))
        self._filled_for = editing
        self._top.html = render("hosts_top.html", desk, tabs=tabs, server_info=self._server_info)
        self._draw_round(league if desk.tab in ("Tables", "Standings") else None)
        pages = self._draw_tables()
        if league and desk.tab == "Standings":
            self._cards.items = [
                table_card(league.named, game, league.tokens_in(game))
                for game in desk.games_showing
            ]
            self._standings.value = standings_html(league.named)
        if league and desk.tab == "Game lengths":
            self._draw_lengths(league)
        kept = desk.kept_leagues() if desk.tab == "Set up" else []
        self._below.html = (
            "" if editing else render("hosts_foot.html", desk, pages=pages, kept=kept)
        )

    def repaint(self) -> None:
        self._wall.draw([])
        self._charted = None

    def close(self) -> None:
        if self.comm:
            self._watch.stop()
        super().close()

    def _save(self) -> None:
        self._desk.enter_by_hand(self._hand.places, self._hand.turns)

    def _draw_round(self, league: League | None) -> None:
        self._owner.bridge.timers.cancel(self._clock)
        show(self._clock, False)
        self._round.html = ""
        if league:
            self._round.html = render("round.html", self._desk, cheer=league.cheer)
            if league.contest.waiting_for:
                self._clock.draw(league.clock, can_run=False)

    def _draw_tables(self) -> int:
        """Return how many pages of them there are."""
        desk = self._desk
        tables = list(self._desk.games.tables.values())
        pages = [tables[at:][:BOARDS_ON_A_PAGE] for at in range(0, len(tables), BOARDS_ON_A_PAGE)]
        desk.page = min(desk.page, max(0, len(pages) - 1))
        self._wall.draw(pages[desk.page] if pages and desk.tab == "Tables" else [])
        self._way_in.html = render("way_in.html", desk, server_info=self._server_info)
        return len(pages)

    def _draw_lengths(self, league: League) -> None:
        guesses = list(league.work.predictions.values())
        is_revealed = league.work.is_revealed
        exact = exact_lengths(league.contest)
        answer = exact.mean if exact and is_revealed else None
        plot = Markup(to_svg(dot_plot(guesses, answer))) if guesses else ""
        self._predictions.html = render("predictions.html", self._desk, plot=plot, exact=exact)
        results = [game.result for game in league.contest.games]
        pixels = self._owner.bridge.board_pixels
        if (chart := (league, results, is_revealed, pixels)) != self._charted:
            self._charted = chart
            self._lengths.draw(league.contest, pixels, with_curve=is_revealed or not exact)
