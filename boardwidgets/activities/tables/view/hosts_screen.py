"""The page that runs a room's games. It is fit for a projector, and has no pupil's work on it."""

from html import escape

import ipywidgets as ipw
from markupsafe import Markup

from boardwidgets.activities.dashboard.live import RoomWatch
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.pictures import dot_plot
from boardwidgets.activities.play.view.clock import ClockFace
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.live_tournament import LiveTournament
from boardwidgets.activities.tables.view.club import ClubAdmin
from boardwidgets.activities.tables.view.games_view import GamesView, HomeScreen
from boardwidgets.activities.tables.view.setup_form import GamesSetup
from boardwidgets.activities.tables.view.sheets import render
from boardwidgets.activities.tables.view.wall import BOARDS_ON_A_PAGE, TableWall
from boardwidgets.activities.tournament.model.lengths import exact_lengths
from boardwidgets.activities.tournament.view.lengths import LengthsView
from boardwidgets.activities.tournament.view.results import ResultForm, TableCards
from boardwidgets.activities.tournament.view.sheets import standings_html
from boardwidgets.drawing.svg import to_svg
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, show, status, styled, words

TABS = ("Tables", "Standings", "Game lengths", "Set up")


def hosts_view(games: GamesRoom, server_info: ServerInfo) -> GamesView:
    host = GamesHost(games)
    view = GamesView(host, lambda owner: HostsScreen(owner, host, server_info))
    host.device = view.device
    if games.room.is_club:
        view.children = [*view.children, ClubAdmin(view, host, server_info)]
    return view


class HostsScreen(HomeScreen):
    def __init__(self, owner: GamesView, host: GamesHost, server_info: ServerInfo) -> None:
        self._owner = owner
        self._host = host
        self._server_info = server_info
        actions = owner.panel_actions()
        self._top = Panel(actions)
        self._round = Panel(actions)
        self._way_in = Panel(actions)
        self._below = Panel(actions)
        self._message = status("bw-warning")
        self._standings = words("bw-league")
        self._clock = ClockFace(owner.bridge.timers, lambda: None)
        self._wall = TableWall(owner, actions)
        self._lengths = LengthsView()
        self._cards = TableCards(host.desk, actions)
        self._hand = ResultForm(host.desk, actions, owner.bridge)
        self._charted: object = None
        self._predictions = Panel(actions)
        self._pages: dict[str, ipw.Widget] = {
            "Tables": group("bw-floor-plan", self._wall, self._way_in),
            "Standings": group("bw-results-page", self._cards, self._standings),
            "Game lengths": group("bw-lengths-page", self._predictions, self._lengths),
            "Set up": GamesSetup(owner, host),
        }
        bar = group("bw-round-bar", self._round, self._clock)
        super().__init__(
            [self._top, bar, self._message, self._hand, *self._pages.values(), self._below]
        )
        styled(self, "bw-teacher bw-games-host")
        self._watch = RoomWatch(host.room, owner.bridge, self.draw)

    def say(self, text: str) -> None:
        self._message.value = escape(text)

    def draw(self) -> None:
        host = self._host
        tournament = host.tournament
        tabs = [tab for tab in TABS if tournament or tab in ("Tables", "Set up")]
        if host.room.is_club:
            tabs.append("Players")
        host.tab = host.tab if host.tab in tabs else tabs[0]
        editing = host.desk.editing
        for name, page in self._pages.items():
            show(page, name == host.tab and not editing)
        self._hand.draw()
        self._top.html = render("hosts_top.html", host, tabs=tabs, server_info=self._server_info)
        self._draw_round(tournament if host.tab in ("Tables", "Standings") else None)
        pages = self._draw_tables()
        if tournament and host.tab == "Standings":
            self._cards.draw()
            self._standings.value = standings_html(tournament.named)
        if tournament and host.tab == "Game lengths":
            self._draw_lengths(tournament)
        kept = host.games.kept_tournaments.listing() if host.tab == "Set up" else []
        self._below.html = (
            ""
            if editing
            else render("hosts_foot.html", host, desk=host.desk, pages=pages, kept=kept)
        )

    def repaint(self) -> None:
        self._wall.draw([])
        self._charted = None

    def close(self) -> None:
        if self.comm:
            self._watch.stop()
        super().close()

    def _draw_round(self, tournament: LiveTournament | None) -> None:
        self._owner.bridge.timers.cancel(self._clock)
        show(self._clock, False)
        self._round.html = ""
        if tournament:
            self._round.html = render("round.html", self._host, desk=self._host.desk)
            if tournament.contest.waiting_for:
                self._clock.draw(tournament.clock, can_run=False)

    def _draw_tables(self) -> int:
        """Return how many pages of them there are."""
        host = self._host
        tables = list(self._host.games.tables.values())
        starts = range(0, len(tables), BOARDS_ON_A_PAGE)
        pages = [tables[start : start + BOARDS_ON_A_PAGE] for start in starts]
        host.page = min(host.page, max(0, len(pages) - 1))
        self._wall.draw(pages[host.page] if pages and host.tab == "Tables" else [])
        self._way_in.html = render("way_in.html", host, server_info=self._server_info)
        return len(pages)

    def _draw_lengths(self, tournament: LiveTournament) -> None:
        guesses = list(tournament.predictions.by_pupil.values())
        is_revealed = tournament.predictions.is_revealed
        exact = exact_lengths(tournament.contest)
        answer = exact.mean if exact and is_revealed else None
        plot = Markup(to_svg(dot_plot(guesses, answer))) if guesses else ""
        self._predictions.html = render("predictions.html", self._host, plot=plot, exact=exact)
        results = [game.result for game in tournament.contest.games]
        pixels = self._owner.bridge.board_pixels
        if (chart := (tournament, results, is_revealed, pixels)) != self._charted:
            self._charted = chart
            self._lengths.draw(tournament.contest, pixels, with_curve=is_revealed or not exact)
