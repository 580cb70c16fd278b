"""The class's vote on what is on the projector. It lies over a pupil's screen, which stays."""

import asyncio
from collections.abc import Iterable, Sequence

import ipywidgets as ipw

from boardwidgets import templates, ui
from boardwidgets.activities.dashboard.model.showcase import LETTERS, VOTE_QUESTION, Showcase
from boardwidgets.activities.kit.view.opinions import vote
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.read_only_link import ReadOnlyLink
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.language import gettext
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.room import Room
from boardwidgets.room.widget_link import WidgetPlace
from boardwidgets.ui.classroom import Reply
from boardwidgets.ui.panel import Panel, from_page
from boardwidgets.ui.parts import group, show, styled


class _BallotLink(ReadOnlyLink):
    """A vote is no part of the lesson, so it is kept with the picks and not among the marks."""

    def __init__(self, room: Room, pupil: str, slot: str, vote_id: str) -> None:
        super().__init__(room, pupil, WidgetPlace(room.whereabouts(pupil).lesson.path, 0, 0, slot))
        self._showcase = Showcase(room)
        self._vote = vote_id

    def entries(self, starts: Sequence[str]) -> dict[str, str]:
        return self._showcase.ballot(self._vote, self._pupil)

    def put(self, name: str, text: str | None) -> None:
        if text:
            self._showcase.keep_ballot(self._vote, self._pupil, name, text)

    def report(self, replies: Iterable[Reply], is_event: bool = False) -> None:
        for reply in replies:
            if reply.given:
                self._showcase.cast(self._vote, self._pupil, reply.given)


class _Ballot(RoomScreen):
    def __init__(self, guest: Guest, room: Room, pupil: str, vote_id: str) -> None:
        super().__init__(guest)
        self._room = room
        self._pupil = pupil
        self.vote_id = vote_id
        self.enter(self._build)

    def classroom(self, slot: str) -> _BallotLink:
        return _BallotLink(self._room, self._pupil, slot, self.vote_id)

    def _build(self) -> None:
        letters = list(LETTERS[: len(Showcase(self._room).shown)])
        card = vote(gettext(VOTE_QUESTION), letters, key="convinces", when="before", why=False)
        self.box = group("bw-ballot", card)


class ClassVote(ipw.Box):
    def __init__(self, guest: Guest, room: Room, pupil: str) -> None:
        self._guest = guest
        self._room = room
        self._pupil = pupil
        self._showcase = Showcase(room)
        self._ballot: _Ballot | None = None
        self._is_due = False
        self._bar: Panel | None = None  # made only when there is a vote
        super().__init__()
        styled(self, "bw-class-vote")
        room.watchers.append(self._hear)
        self._hear(EVERYBODY)

    def close(self) -> None:
        if self._hear in self._room.watchers:
            self._room.watchers.remove(self._hear)
        super().close()

    def _hear(self, whose: str) -> None:
        if whose == self._pupil and self._ballot:  # they may have voted on another page
            asyncio.get_running_loop().call_soon(self._ballot.follow_class, False)
        elif whose == EVERYBODY and not self._is_due and self._is_out_of_date:
            self._is_due = True
            self._guest.host.run(self._update, is_long=True)

    @property
    def _is_out_of_date(self) -> bool:
        return self._showcase.open_vote != (self._ballot.vote_id if self._ballot else "")

    def _update(self) -> None:
        self._is_due = False
        if not self._is_out_of_date or not self._room.book.register.pupil(self._pupil):
            return
        old = self._ballot
        self._ballot = None
        if vote_id := self._showcase.open_vote:
            self._ballot = _Ballot(self._guest, self._room, self._pupil, vote_id)
        self._bar = self._bar or Panel({"fold_vote": from_page(self._fold)})
        self.children = [self._bar, self._ballot.box] if self._ballot else []
        self._fold(False)
        if old:
            old.close()

    def _fold(self, is_folded: bool) -> None:
        if self._ballot and self._bar:
            show(self._ballot.box, not is_folded)
            self._bar.html = templates.render(
                "class_vote.html",
                __package__,
                ui.__name__,
                is_folded=is_folded,
                picks=zip(LETTERS, self._showcase.shown, strict=False),
            )
