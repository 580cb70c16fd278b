"""Scripted players at a room's tables, and a slow and unreliable line for them, on loopback."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing, suppress
from urllib.parse import urlsplit

from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketClosedError, WebSocketError

import boardwidgets as bw
from boardwidgets.engine.dice import Throw
from boardwidgets.saving import saves


def attribute(pupil, selector, name):
    """Return an attribute of the first element that matches, or None if there is none."""
    return next((each.get(name) for each in pupil.select(selector)), None)


def is_to_play(pupil):
    return 'data-turn="mine"' in pupil.html


def may_roll(pupil):
    return attribute(pupil, ".bw-roll", "aria-disabled") == "false"


def position_seen(pupil):
    return attribute(pupil, ".bw-choosing", "data-position")


def board_seen(pupil):
    return attribute(pupil, "[aria-description]", "aria-label")


def has_seen_the_end(pupil):
    return "bw-won" in pupil.html


def tokens(pupil):
    return [json.loads(each["data-do"])[1] for each in pupil.select(".bw-letters button")]


async def open_table(pupil):
    await pupil.tap("Play with others")
    await pupil.tap("Open a table")
    await pupil.until(lambda: pupil.called("Start the game"))


async def sit_down(pupil, number=1):
    """Go from the lesson to a seat at a table that is open."""
    await pupil.tap("Play with others")
    await pupil.until(lambda: pupil.called(f"Sit down at table {number}"))
    await pupil.press(f"Sit down at table {number}")


async def go(pupil, choose=min):
    """Roll or move as a browser does, saying which position the tap is for."""
    (bridge,) = pupil.showing("bw-bridge")
    stamp = {"method": "custom", "content": {"event": "tapped", "details": [position_seen(pupil)]}}
    pupil.send("comm_msg", {"comm_id": bridge, "data": stamp})
    own = tokens(pupil)
    await pupil.do_in("bw-roll", *(["move", choose(own)] if own else ["roll"]))


async def without_animation(pupil):
    await pupil.until(lambda: pupil.showing("bw-at-games"))
    await pupil.set(pupil.showing("bw-bridge")[0], reduced_motion=True)


async def play_to_the_end(pupil):
    """Take every turn, and come back whenever the line is cut."""
    while True:
        await pupil.until(lambda: pupil.is_closed or is_to_play(pupil) or has_seen_the_end(pupil))
        try:
            if pupil.is_closed:
                await come_back(pupil)
            elif has_seen_the_end(pupil):
                await pupil.settle()
                if not pupil.is_closed:
                    return
            else:
                await go(pupil)
        except WebSocketClosedError:
            # Or this would try again at once, and the listener would never get to hear of it.
            await pupil.until(lambda: pupil.is_closed)


async def come_back(pupil):
    with suppress(OSError, WebSocketError, HTTPClientError):
        await pupil.connect()
        await pupil.until(lambda: pupil.is_closed or pupil.showing("bw-at-games"))
        if not pupil.is_closed:
            await without_animation(pupil)
        return
    pupil.is_closed = True


def wind_forward(record, steps_left):
    """Play a game until it is this many steps from its end."""
    match = bw.Match.from_record(record)
    while not match.over:
        match.move(min(match.choices)) if match.choices else match.roll()
    del record.history[max(1, len(record.history) - steps_left) :]


def change_kept_games(book, change):
    """Call `change` on each game in the file of a server that is stopped, and keep the result."""
    with closing(sqlite3.connect(book)) as connection, connection:
        for id_, text in connection.execute("SELECT * FROM tables").fetchall():
            kept = json.loads(text)
            if kept["work"]["saved"]:
                change(record := saves.from_text(kept["work"]["saved"]))
                kept["work"]["saved"] = saves.to_text(record)
                connection.execute("REPLACE INTO tables VALUES (?, ?)", (id_, json.dumps(kept)))


def equals_its_replay(record):
    """Return whether the dice's seed and the players' choices alone give the same game."""
    again = saves.from_text(saves.to_text(record))
    fresh = bw.Match(record.rules, record.players, seed=record.cup.seed)
    for moment in record.history[1:]:
        fresh.record.take(
            fresh.record.next_throw if isinstance(moment.step, Throw) else moment.step
        )
    return again.is_same_game(record) and fresh.record.is_same_game(record)


class BadLine:
    """Stands between clients and a server of ours. It holds everything back, and can be cut."""

    def __init__(self, base, seconds_each_way):
        self._port, self._delay, self._ends = urlsplit(base).port, seconds_each_way, []
        self.cuts = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.base = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        while self._ends:
            self.cut(0)

    async def cut_at_random(self, luck):
        while True:
            await asyncio.sleep(luck.uniform(0.3, 2))  # how long the line lasts
            if self._ends:
                self.cut(luck.randrange(len(self._ends)))
                self.cuts += 1

    def cut(self, nth):
        for end in self._ends.pop(nth):
            end.transport.abort()

    async def _relay(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._ends.append(ends := (to_client, to_server))
        await asyncio.gather(
            self._carry(from_client, to_server), self._carry(from_server, to_client)
        )
        with suppress(ValueError):
            self._ends.remove(ends)

    async def _carry(self, reader, writer):
        on_the_way = asyncio.Queue()

        async def deliver():
            while True:
                due, content = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                if not content or writer.is_closing():
                    return writer.close()
                writer.write(content)

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while content := await reader.read(65536):
                on_the_way.put_nowait((time.monotonic() + self._delay, content))
        on_the_way.put_nowait((0, b""))
        await delivering
