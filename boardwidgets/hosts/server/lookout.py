"""Looks, every few seconds, at what no message tells a room of: its networks, and the time."""

import asyncio
import time

from tornado.ioloop import PeriodicCallback

from boardwidgets.activities.dashboard.model.networks import Networks
from boardwidgets.hosts.server import interfaces
from boardwidgets.hosts.server.awake import SECONDS_OF_TALK, StayAwake
from boardwidgets.room.room import Room

SECONDS_BETWEEN_LOOKS = 3


class Lookout:
    def __init__(self) -> None:
        self.networks = Networks()
        self.follows_networks = False
        self._keeps_awake = False
        self._awake = StayAwake()
        self._timer = PeriodicCallback(self.look, SECONDS_BETWEEN_LOOKS * 1000)
        self._room: Room | None = None
        self._code = ""
        self._told: object = None

    def let_others_in(self, is_everywhere: bool) -> None:
        """Call this once the room has a port that other devices can reach."""
        self._keeps_awake = True
        self.follows_networks = is_everywhere
        if is_everywhere:
            self.networks.update(interfaces.list_networks())
        self.networks.begin_waiting()

    def start(self, room: Room) -> None:
        self._room = room
        self._code = room.state.code
        self.networks.begin_class()
        self._told = self._news()
        room.watchers.append(self._notice_a_new_class)
        self._timer.start()

    def stop(self) -> None:
        self._room = None
        self._timer.stop()
        self._awake.set(False)

    def note_visit(self, own_ip: str, their_ip: str) -> None:
        self.networks.note_visit(own_ip, their_ip)
        self._tell_any_news()

    async def look(self) -> None:
        if self.follows_networks:
            # Windows can take half a second over this.
            self.networks.update(await asyncio.to_thread(interfaces.list_networks))
        if room := self._room:
            is_recent = time.time() - room.state.used_at < SECONDS_OF_TALK
            has_pupils = any(room.state.holders.values())
            self._awake.set(self._keeps_awake and has_pupils and is_recent)
        self._tell_any_news()

    def _notice_a_new_class(self, _: str) -> None:
        if self._room and self._room.state.code != self._code:
            self._code = self._room.state.code
            self.networks.begin_class()

    def _news(self) -> object:
        networks = self.networks
        is_visited = networks.has_been_visited
        return networks.available, networks.reached, is_visited, networks.has_waited_long

    def _tell_any_news(self) -> None:
        if self._room and (news := self._news()) != self._told:
            self._told = news
            self._room.changed()
