"""The devices that are waiting for the teacher's yes."""

import secrets
from collections import Counter
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from boardwidgets.mark_book.register import MOST_PUPILS


class Reason(StrEnum):
    UNKNOWN = auto()  # they have no secret yet, or have forgotten it
    GUESSED_OUT = auto()
    HERE_ALREADY = auto()
    REMOVED = auto()
    TABLET = auto()  # the device is to be a class tablet


class Request(NamedTuple):
    device: str
    number: int  # on the device's screen, so that the teacher can tell whose it is
    reason: Reason
    name: str
    pupil: str  # or they are new


class WaitingList(dict[str, Request]):
    """Each request has a new id, so that a yes cannot reach one that the teacher has not seen."""

    def add(self, device: str, reason: Reason, name: str = "", pupil: str = "") -> None:
        self.withdraw(device)
        if len(self) >= MOST_PUPILS:
            del self[next(iter(self))]
        taken = {each.number for each in self.values()}
        number = next(each for each in count(1) if each not in taken)
        self[secrets.token_hex(6)] = Request(device, number, reason, name, pupil)

    def at(self, device: str) -> Request | None:
        return next((each for each in self.values() if each.device == device), None)

    def of(self, pupil: str) -> list[Request]:
        return [each for each in self.values() if each.pupil == pupil]

    def withdraw(self, device: str) -> None:
        for id_ in [id_ for id_, each in self.items() if each.device == device]:
            del self[id_]

    def cast_doubt_on(self, pupil: str) -> None:
        """Note that a pupil has come in, so anybody else who is asking may not be them."""
        for id_, each in self.items():
            if each.pupil == pupil and each.reason != Reason.REMOVED:
                self[id_] = each._replace(reason=Reason.HERE_ALREADY)

    def undisputed(self) -> dict[str, Request]:
        """Return those that one yes may answer together."""
        claims = Counter(each.pupil for each in self.values())
        return {
            id_: each
            for id_, each in self.items()
            if each.reason == Reason.UNKNOWN and claims[each.pupil] == 1
        }
