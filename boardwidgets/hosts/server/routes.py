"""Which handler answers each of a room's addresses, under any prefix."""

import re
from typing import Any

from boardwidgets.hosts.server import handlers, joining, signing_in
from boardwidgets.hosts.server.homework_handler import HomeworkHandler
from boardwidgets.hosts.server.hosted_room import HostedRoom
from boardwidgets.hosts.server.sockets import GuestSocket
from boardwidgets.hosts.server.transfer_handlers import TransferHandler
from boardwidgets.mark_book import transfers

_ROLE = "(pupil|teacher|projector|host|maker|homework/[0-9a-f]{16})"
_ROUTES = {
    "join/([^/]{1,40})/?": joining.JoinHandler,
    "homework/([^/]{1,40})/?": HomeworkHandler,
    "(teach|projector|games|make)": signing_in.TeacherHandler,
    "state": handlers.StateHandler,
    f"in-view/{_ROLE}": handlers.InViewHandler,
    f"line/{_ROLE}": GuestSocket,
    f"({transfers.FOLDER}[0-9a-f]+)": TransferHandler,
    "files/[0-9a-f]+/(.+)": handlers.FileHandler,
    ".*": handlers.RoomHandler,
}


def routes(hosted_room: HostedRoom, base: str) -> list[Any]:
    given = {"hosted_room": hosted_room, "base": base}
    within = [(re.escape(base) + path, handler, given) for path, handler in _ROUTES.items()]
    return [(re.escape(base[:-1]) + "/?", joining.CodeHandler, given), *within]
