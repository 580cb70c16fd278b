"""`boardwidgets class` and `boardwidgets club`: a room, served from this computer."""

import argparse
import asyncio
import signal
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path

from boardwidgets.errors import RefusalError
from boardwidgets.hosts.folders import add_folder_options, copied_lessons
from boardwidgets.room.terms import CLASS, CLUB, Terms


def hold_class(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="boardwidgets class",
        description="Hold a live class. Pupils join from any device on this computer's network.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--lesson", help="such as how-long-is-a-game (default: choose on the teacher's page)"
    )
    _hold(parser, arguments, CLASS)


def hold_club(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="boardwidgets club",
        description="Host a games club. Friends play from any device on this computer's network.",
        allow_abbrev=False,
    )
    parser.set_defaults(lesson=None)
    _hold(parser, arguments, CLUB)


def _hold(parser: argparse.ArgumentParser, arguments: Sequence[str], terms: Terms) -> None:
    add_folder_options(parser)
    parser.add_argument("--ip", help="the address to listen at (default: all that it has)")
    parser.add_argument("--port", type=int, help="default: 8770")
    parser.add_argument(
        "--no-browser", action="store_true", help=f"do not open the {terms.leader}'s page"
    )
    options = parser.parse_args(arguments)
    with redirect_stdout(sys.stderr):  # which leaves just the two addresses
        folder = copied_lessons(options.folder, options.update_lessons)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(folder, options, terms))
    except RefusalError as refusal:
        sys.exit(refusal.plain_words)


async def _serve(folder: Path, options: argparse.Namespace, terms: Terms) -> None:
    # This is slow to import, and --help should be quick.
    from boardwidgets.hosts.server.venue import Venue

    venue, stopping = Venue(folder, terms=terms), asyncio.Event()
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
    try:
        place = {"ip": options.ip, "port": options.port}
        venue.listen(**{name: given for name, given in place.items() if given is not None})
        room = venue.open().room
        if options.lesson:
            room.begin_with(options.lesson)
        teachers = f"{venue.own_address}{venue.leaders_page}?key={room.state.key}"
        guests = "Players" if room.is_club else "Pupils"
        print(f"{terms.leader.title()}: {teachers}")
        print(f"{guests}: {venue.pupils_address}join/{room.state.code}", flush=True)
        print(f"Leave this window open. Ctrl+C ends the {terms.group}.", file=sys.stderr)
        if not options.no_browser:
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, teachers)
        await stopping.wait()
    finally:
        venue.close()
