"""The room, as one widget on one pupil's screen meets it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple

from boardwidgets.content.notebooks import FRONT_PAGE
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.engine.rules import Rules
from boardwidgets.mark_book.book import MOST_PROMPTS, Column
from boardwidgets.room.base import EVERYBODY, NOBODY
from boardwidgets.room.room import Room
from boardwidgets.ui.classroom import (
    BOARDS_SLOT,
    OWN_QUESTION,
    Classroom,
    Finding,
    Numeral,
    Prompt,
    Reply,
    board_reply,
)

_EVERY_SITTING = ""


class WidgetPlace(NamedTuple):
    lesson: str
    screen: int
    position: int
    slot: str


class WidgetLink:
    """With no pupil it is a rehearsal, which only finds out what a lesson asks."""

    def __init__(
        self,
        room: Room,
        pupil: str,
        place: WidgetPlace,
        is_at_table: bool = False,
        sitting: str = "",
    ) -> None:
        self._is_at_table = is_at_table
        self._room = room
        self._book = room.book
        self._pupil = pupil
        self._place = place
        # Fixed now, so that a screen which is closing never writes into the next sitting.
        self._sitting = sitting or room.sitting(place.lesson)
        self._edition = room.editions[place.lesson]
        self._reported: dict[str, object] = {}
        self._numerals: set[Numeral] = set()

    @property
    def name(self) -> str:
        pupil = self._book.register.pupil(self._pupil)
        return pupil.name if pupil else "Pupil"

    @property
    def picture(self) -> str | None:
        pupil = self._book.register.pupil(self._pupil)
        return pupil.picture if pupil else None

    @property
    def is_released(self) -> bool:
        return self._place.screen in self._room.plan(self._place.lesson).released

    def is_voting_again(self, has_voted: bool) -> bool:
        """True once the teacher says so, or a voter has come back alone from the last screen."""
        lesson, screen, *_ = self._place
        reached = self._book.reached(self._pupil, self._sitting)
        last = self._room.route(lesson)[-1]
        has_come_back = reached is not None and reached.furthest >= last > screen
        plan = self._room.plan(lesson)
        return screen in plan.voting_again or (has_come_back and has_voted and not plan.is_paced)

    def entries(self, starts: Sequence[str]) -> dict[str, str]:
        return self._book.work(self._pupil, self._sitting, starts)

    def put(self, name: str, text: str | None) -> None:
        if self._is_present:
            self._book.put_work(self._pupil, self._sitting, name, text)
            self._room.changed(self._pupil)

    def announce(self, prompts: Iterable[Prompt]) -> None:
        for prompt in prompts:
            self._announce(self._id(prompt.id), prompt)

    def announce_answer(self) -> None:
        self._room.with_answers.setdefault(self._place.lesson, set()).add(self._place.screen)

    def announce_game(self, rules: Rules) -> None:
        if not self._pupil:  # a pupil's own board may have words on it that are not for the class
            lesson, screen, *_ = self._place
            self._room.boards.setdefault(lesson, {}).setdefault(screen, rules)

    def report(self, replies: Iterable[Reply], is_event: bool = False) -> None:
        for reply in replies:
            id_ = self._id(reply.prompt.id)
            gist = reply.prompt.variant, reply[1:]
            is_news = is_event or self._reported.get(id_) != gist
            if is_news and self._note(id_, self._with_any_help(reply), is_event):
                had_results = self._reported.get(id_) is not None or reply.findings
                is_pooled = reply.prompt.kind in ("results", "league") and had_results
                self._room.changed(EVERYBODY if is_pooled else NOBODY)
                self._reported[id_] = gist

    def report_answer(self, card: Flashcard, given: str | None, helped: bool = False) -> None:
        """Away from a table a pupil can open any deck, and only the lesson's own is marked."""
        boards = self._room.boards.get(self._place.lesson, {}).values()
        first_key = self._room.made_games.first_keys(self._place.lesson).get(card.key)
        is_set = self._is_at_table or any(card in (rules.deck or ()) for rules in boards)
        if (is_set or first_key) and not self._room.is_club:
            reply = board_reply(card, given, first_key or card.key, helped)
            self._note(f"{BOARDS_SLOT}/{reply.prompt.id}", reply, is_event=True)
            self._room.changed()

    def report_numerals(self, numerals: Iterable[Numeral]) -> None:
        if self._is_present and (new := set(numerals) - self._numerals):
            self._book.note_numerals(self._pupil, new)
            self._numerals |= new

    def note_voice(self, has_voice: bool) -> None:
        if self._is_present:
            self._room.languages.note_voice(self._pupil, has_voice)

    def rulings(self, prompt: str, latest: str) -> dict[str, bool]:
        return self._book.overruling.of_pupil(self._pupil, self._sitting, self._id(prompt), latest)

    def grade(self, prompt: str, words: str) -> str:
        return self._book.grades.of(self._pupil, self._sitting, self._id(prompt), words)

    def pooled(self, prompt: str) -> Counter[int]:
        return self._room.pooled(self._sitting, self._id(prompt))

    def findings(self, prompt: str) -> list[Finding]:
        found = self._book.contributions(self._sitting, self._id(prompt))
        own = (each for each in found if each.pupil == self._pupil)
        return [Finding(each.label, each.tally, not each.queried) for each in own]

    def game_pools(self) -> list[tuple[Classroom, Prompt]]:
        pools: list[tuple[Classroom, Prompt]] = []
        for id_, prompt in self._room.prompts.get(self._place.lesson, {}).items():
            if prompt.outcome:
                place = self._place._replace(slot=id_.removesuffix(f"/{prompt.id}"))
                pools.append((self._moved_to(place), prompt))
        return pools

    def classmates(self, prompt: str) -> list[tuple[str, Finding]]:
        found = self._room.findings(self._sitting, self._id(prompt))
        return [(name, finding) for pupil, name, finding in found if pupil != self._pupil]

    def _moved_to(self, place: WidgetPlace) -> "WidgetLink":
        """Return a link of the same kind, and in the same sitting, for another widget."""
        link = copy(self)
        link._place = place
        link._reported = {}
        return link

    def _announce(self, id_: str, prompt: Prompt) -> None:
        lesson, screen, position, _ = self._place
        if self._edition != self._room.editions[lesson] and not self._is_at_table:
            return  # its screen is closing, and its words and its number may be out of date
        known = self._room.prompts.setdefault(lesson, {})
        if id_ not in known and len(known) < MOST_PROMPTS:
            known[id_] = prompt
            skill = "" if prompt.variant else prompt.skill
            words = OWN_QUESTION if prompt.variant else prompt.words
            column = Column(id_, prompt.kind, words, screen, position, skill)
            self._book.add_column(lesson, column)
            if not self._pupil:
                self._room.screen_numbers.move_comments(lesson, id_, screen)

    def _with_any_help(self, reply: Reply) -> Reply:
        """A released answer may be on the projector, unless the question is the pupil's own."""
        is_on_show = self._place.screen in self._room.plan(self._place.lesson).released
        return reply._replace(helped=True) if is_on_show and not reply.prompt.variant else reply

    def _note(self, id_: str, reply: Reply, is_event: bool = False) -> bool:
        """Return whether the mark book has a place for the reply."""
        if not self._is_present:
            return False
        if reply.given is not None:
            self._announce(id_, reply.prompt)
        if id_ not in self._room.prompts.get(self._place.lesson, ()):
            return False
        if reply.given is not None:
            self._book.scores.note_asked(self._sitting, self._room.prompts[self._place.lesson])
            if not is_event and self._book.was_met_on_a_board(
                self._pupil, self._sitting, reply.prompt.words
            ):
                reply = reply._replace(helped=True)  # a board shows the answer, right or wrong
        self._book.note_reply(self._pupil, self._sitting, id_, reply, is_event)
        self._room.forget_pool(self._sitting, id_)
        return True

    @property
    def _is_present(self) -> bool:
        """False once the pupil or the sitting has been erased."""
        pupil = self._book.register.pupil(self._pupil)
        return pupil is not None and self._book.sittings.find(self._sitting) is not None

    def _id(self, prompt: str) -> str:
        return f"{self._place.slot}/{prompt}"


class PastimeLink(WidgetLink):
    """For a widget that is in no lesson. Nothing is marked, and its work is there next week."""

    def __init__(self, room: Room, pupil: str, slot: str) -> None:
        super().__init__(room, pupil, WidgetPlace(FRONT_PAGE, 0, 0, slot))

    @property
    def is_released(self) -> bool:
        return True

    def entries(self, starts: Sequence[str]) -> dict[str, str]:
        return self._book.work(self._pupil, _EVERY_SITTING, starts)

    def put(self, name: str, text: str | None) -> None:
        if self._book.register.pupil(self._pupil):
            self._book.put_work(self._pupil, _EVERY_SITTING, name, text)
            self._room.changed(self._pupil)

    def announce(self, prompts: Iterable[Prompt]) -> None:
        """There is no lesson to give them columns."""

    def announce_answer(self) -> None:
        """Nothing is held back."""

    def report(self, replies: Iterable[Reply], is_event: bool = False) -> None:
        """Nothing is marked."""

    def report_answer(self, card: Flashcard, given: str | None, helped: bool = False) -> None:
        """Nothing is marked."""
