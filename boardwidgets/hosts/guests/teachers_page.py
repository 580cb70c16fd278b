"""The teacher's page in a room, with the lesson editor behind it."""

from functools import partial

from boardwidgets.activities.dashboard.editor_errands import desk_errands
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.view import TeachersView
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.hosts.guests.editor_page import EditorPage
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_screen import SECONDS_FOR_A_CELL
from boardwidgets.hosts.guests.screen_copy import ScreenCopy
from boardwidgets.hosts.screens.ipython_cells import IPythonRunner


def teachers_page(guest: Guest, games: GamesRoom, server_info: ServerInfo) -> EditorPage:
    view = TeachersView(games.room, server_info, ScreenCopy(guest, games))
    runner = partial(IPythonRunner, time_limit=SECONDS_FOR_A_CELL)
    return EditorPage(guest, games.room.folder, desk_errands(view), view, runner)
