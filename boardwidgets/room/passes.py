"""The passes to the teacher's pages and to the projector's. Each browser has one of its own."""

import secrets
import time
from collections import Counter
from typing import NamedTuple

from boardwidgets.room.base import RoomBase
from boardwidgets.room.state import Pass, Role, Source, new_code, new_key, plain_code

MOST_PASSES = 40
PAIRING_CODE_LENGTH = 8
MINUTES_TO_PAIR = 5


class Invitation(NamedTuple):
    grants: Pass
    ends_at: float


class Passes:
    def __init__(self, room: RoomBase) -> None:
        self._room = room
        self.open_pages: Counter[str] = Counter()  # by pass
        self._invitations: dict[str, Invitation] = {}  # by code

    def is_key(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self._room.state.key.encode())

    def admits(self, token: str, role: Role, is_own_computer: bool) -> bool:
        held = self._room.state.passes.get(token)
        if not held or held.role != role:
            return False
        return is_own_computer or held.source != Source.KEY

    def give(self, new: Pass) -> str:
        passes = self._room.state.passes
        if len(passes) >= MOST_PASSES:
            del passes[min(passes, key=self.open_pages.__getitem__)]
        token = new_key()
        passes[token] = new
        self._room.keep_quietly()
        return token

    def invite(self, grants: Pass) -> str:
        """Return a code that gives one browser a pass, if it is used soon."""
        self._invitations = {
            code: each for code, each in self._invitations.items() if each.grants != grants
        }
        code = new_code(PAIRING_CODE_LENGTH)
        self._invitations[code] = Invitation(grants, time.time() + 60 * MINUTES_TO_PAIR)
        return code

    def invitation(self, code: str) -> Pass | None:
        found = self._invitations.get(plain_code(code))
        return found.grants if found and time.time() < found.ends_at else None

    def accept(self, code: str) -> str:
        """Return the pass for a code that `invitation` has found."""
        return self.give(self._invitations.pop(plain_code(code)).grants)

    def paired(self) -> list[str]:
        passes = self._room.state.passes
        return [token for token, each in passes.items() if each.source == Source.PAIRING]

    def unpair_all(self) -> None:
        for token in self.paired():
            del self._room.state.passes[token]
        self._invitations.clear()
        self._room.keep_quietly()

    def change_key(self) -> None:
        """Only a browser with a page open stays signed in, so that a teacher can go on working."""
        state = self._room.state
        state.key = new_key()
        state.passes = {
            token: each for token, each in state.passes.items() if self.open_pages[token]
        }
        self._invitations.clear()
