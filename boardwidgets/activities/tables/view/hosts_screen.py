"""The page that runs a room's games. It is fit for a projector, and has no pupil's work on it."""

from functools import partial

from markupsafe import Markup

from boardwidgets.activities.dashboard.live import RoomWatch
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.pictures import dot_plot
from boardwidgets.activities.hosting.gallery_view import GalleryView
from boardwidgets.activities.play.view.clock import ClockForm
from boardwidgets.activities.tables.model.games_host import TABS, GamesHost
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.live_tournament import LiveTournament
from boardwidgets.activities.tables.model.setups import GamesSetup
from boardwidgets.activities.tables.view.club import ClubAdmin
from boardwidgets.activities.tables.view.games_view import GamesView, HomeScreen
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.activities.tables.view.wall import TableWall
from boardwidgets.activities.tournament.model.lengths import exact_lengths, is_estimated, is_finding
from boardwidgets.activities.tournament.view.lengths import LengthsView
from boardwidgets.activities.tournament.view.results import RoundResults
from boardwidgets.drawing.svg import to_svg
from boardwidgets.language import _
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import group, show, styled


def hosts_view(games: GamesRoom, server_info: ServerInfo, is_pupil: bool) -> GamesView:
    host = GamesHost(games, is_pupil)
    view = GamesView(host, lambda owner: HostsScreen(owner, host, server_info))
    host.device = view.device
    view.add_class("bw-hosting")
    if games.room.is_club:
        view.children = [*view.children, ClubAdmin(view, host, server_info)]
    return view


class HostsScreen(HomeScreen):
    def __init__(self, owner: GamesView, host: GamesHost, server_info: ServerInfo) -> None:
        self._host = host
        self._server_info = server_info
        self._setup = setup = GamesSetup(host)
        actions = {**owner.visit_actions(), **setup.actions()}
        files = {"open_game": setup.open_game, "open_tournament": host.open_tournament}
        form = partial(Form, owner, PACKAGES, actions=actions, file_actions=files)
        self._top = styled(form("hosts_top.html"), "bw-spread")
        self._clock = ClockForm(owner, toggle=lambda: None)
        self._wall = TableWall(owner)
        self._beside_wall = styled(form("beside_wall.html"), "bw-spread")
        self._results = RoundResults(owner, host.desk)
        self._league = styled(form("league.html"), "bw-spread")
        self._predictions = styled(form("predictions.html"), "bw-spread")
        self._lengths = LengthsView(owner, self.draw)
        self._setup_form = styled(form("games_setup.html"), "bw-spread")
        self._gallery = GalleryView(owner, host.gallery, setup.choose_from_gallery)
        self._foot = styled(form("hosts_foot.html"), "bw-spread")
        self._pages = {
            "tables": group("bw-hosts-page bw-floor-plan", self._wall, self._beside_wall),
            "standings": group("bw-hosts-page bw-results-page", self._results, self._league),
            "lengths": group("bw-hosts-page bw-lengths-page", self._predictions, self._lengths),
            "gallery": group("bw-hosts-page", self._gallery),
            "setup": group("bw-hosts-page", self._setup_form),
        }
        super().__init__([self._top, self._clock, *self._pages.values(), self._foot])
        self.add_class("bw-games-host")
        self._watch = RoomWatch(host.room, owner.bridge, self.draw)

    def draw(self) -> None:
        host = self._host
        tournament = host.tournament
        page = "standings" if host.desk.editing else host.tab
        has_round = tournament is not None and page in ("tables", "standings")
        self._top.draw(
            tabs=TABS,
            desk=host.desk,
            has_round=has_round,
            server_info=self._server_info,
            message=self.message,
        )
        if tournament and has_round and tournament.contest.waiting_for:
            self._clock.show_time(tournament.clock, can_run=False)
        else:
            self._clock.put_away()
        self._wall.draw(host.tables_on_page if page == "tables" else [])
        self._gallery.draw_if(page == "gallery", _("Play it as a tournament or in teams"))
        self._draw_page(page)
        for name, each in self._pages.items():
            show(each, name == page)
        self._foot.draw(desk=host.desk)

    def repaint(self) -> None:
        self._wall.draw([])

    def close(self) -> None:
        if self.comm:
            self._watch.stop()
        super().close()

    def _draw_page(self, page: str) -> None:
        tournament = self._host.tournament
        if page == "tables":
            self._beside_wall.draw(server_info=self._server_info)
        elif page == "setup":
            self._setup.follow_gallery()
            kept = self._host.games.kept_tournaments.listing()
            self._setup_form.draw(setup=self._setup, kept=kept)
        elif page == "standings" and tournament:
            self._results.draw()
            self._league.draw()
        elif page == "lengths" and tournament:
            self._draw_lengths(tournament)

    def _draw_lengths(self, tournament: LiveTournament) -> None:
        guesses = sorted(tournament.predictions.by_pupil.values())
        is_revealed = tournament.predictions.is_revealed
        exact = exact_lengths(tournament.contest)
        answer = exact.mean if exact and is_revealed else None
        plot = Markup(to_svg(dot_plot(guesses, answer))) if guesses else ""
        self._predictions.draw(
            plot=plot,
            guesses=guesses,
            may_reveal=exact and not is_revealed,
            is_estimated=is_estimated(tournament.contest),
        )
        has_no_curve = not (exact or is_finding(tournament.contest))
        self._lengths.draw(tournament.contest, with_curve=is_revealed or has_no_curve)
