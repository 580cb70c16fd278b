"""`boardwidgets class` and `boardwidgets club`: a room, served from this computer."""

import argparse
import asyncio
import gc
import sys
from contextlib import redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardwidgets.cli.terminal import open_in_browser, stop_when_asked
from boardwidgets.errors import RefusalError
from boardwidgets.hosts.folders import add_folder_options, copied_lessons
from boardwidgets.room.terms import CLASS, CLUB, Terms

if TYPE_CHECKING:
    from boardwidgets.hosts.server.room_server import RoomServer


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "class",
        help="hold a live class",
        description="Hold a live class. Pupils join from any device on this computer's network.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--lesson", help="such as how-long-is-a-game (default: choose on the teacher's page)"
    )
    _add_room_options(parser, CLASS)

    parser = commands.add_parser(
        "club",
        help="host a games club",
        description="Host a games club. Friends play from any device on this computer's network.",
        allow_abbrev=False,
    )
    parser.set_defaults(lesson=None)
    _add_room_options(parser, CLUB)


def _add_room_options(parser: argparse.ArgumentParser, terms: Terms) -> None:
    add_folder_options(parser)
    parser.add_argument("--ip", help="the address to listen at (default: all that it has)")
    parser.add_argument("--port", type=int, help="default: 8770")
    parser.add_argument(
        "--no-browser", action="store_true", help=f"do not open the {terms.leader}'s page"
    )
    parser.set_defaults(run=partial(hold_room, terms))


def hold_room(terms: Terms, options: argparse.Namespace) -> None:
    with redirect_stdout(sys.stderr):  # which leaves just the two addresses
        folder = copied_lessons(options.folder, options.update_lessons)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(folder, options, terms))
    except RefusalError as refusal:
        sys.exit(refusal.plain_words)


async def _serve(folder: Path, options: argparse.Namespace, terms: Terms) -> None:
    # This is slow to import, and --help should be quick.
    from boardwidgets.hosts.server.room_server import RoomServer

    gc.freeze()  # or a big view of marks would wait while every module is searched for garbage
    room_server = RoomServer(folder, terms=terms)
    stopping = asyncio.Event()
    stop_when_asked(stopping)
    try:
        place = {"ip": options.ip, "port": options.port}
        room_server.listen(**{name: given for name, given in place.items() if given is not None})
        room_server.show_pairing_code = _print_pairing_code
        service = room_server.open()
        room = service.room
        if options.lesson:
            room.begin_with(options.lesson)
        addresses = _Addresses(room_server)
        print(f"Leave this window open. Ctrl+C ends the {terms.group}.", file=sys.stderr)
        if not options.no_browser:
            open_in_browser(room_server.leaders_link)
        try:
            await stopping.wait()
        finally:
            room.watchers.remove(addresses.print_if_new)
            service.stop()
    finally:
        room_server.close()


class _Addresses:
    """Prints the two addresses, and again whenever a new class or network changes them."""

    def __init__(self, room_server: "RoomServer") -> None:
        self._room_server = room_server
        self._room = room_server.open().room
        self._printed = "", ""
        self.print_if_new("")
        self._room.watchers.append(self.print_if_new)

    def print_if_new(self, _: str) -> None:
        room = self._room
        address = self._room_server.pupils_address
        if self._printed != (room.state.key, address):
            self._printed = room.state.key, address
            guests = "Players" if room.is_club else "Pupils"
            link = f"{address}join/{room.state.code}"
            with suppress(OSError):  # the terminal may have been closed
                print(f"{room.terms.leader.title()}: {self._room_server.leaders_link}")
                print(f"{guests}: {link}", flush=True)


def _print_pairing_code(code: str) -> None:
    with suppress(OSError):
        print(f"Another device has opened your address. If it is yours, type {code} on it.")
        sys.stdout.flush()
