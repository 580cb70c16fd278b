"""The attempts that the website notes for one pupil in one lesson, ready to be handed in."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.errors import SaveError
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.ui.classroom import BOARDS_SLOT, Prompt, Reply, board_reply
from boardwidgets.ui.device import Device


def work_name(lesson: str, homework: str) -> str:
    """Return what a pupil's work is kept under. Each piece of homework starts clean."""
    return f"homework-{homework}" if homework else lesson


class LessonNotes:
    """A draft changes with every letter, so it becomes an attempt only when it is handed in."""

    def __init__(self, device: Device, folder: str, lesson: str, title: str) -> None:
        self._device = device
        self._answers = f"{folder}answers"
        self._drafts = f"{folder}drafts"
        self._blank = HandIn(lesson, title)

    def note(
        self,
        slot: str,
        screen: int,
        position: int,
        replies: Iterable[Reply],
        drafts: Iterable[Reply],
    ) -> None:
        answers = self._read(self._answers)
        drafted = self._read(self._drafts)
        unfinished = {draft.prompt.id: draft for draft in drafts}
        finished = {each.prompt.id: each for each in replies if each.prompt.id not in unfinished}
        for id_ in (*finished, *unfinished):
            drafted.prompts.pop(f"{slot}/{id_}", None)
        for reply in finished.values():
            answers.note(slot, screen, position, reply)
        for draft in unfinished.values():
            drafted.note(slot, screen, position, draft)
        self._keep(self._answers, answers)
        self._keep(self._drafts, drafted)

    def note_answer(
        self, screen: int, position: int, card: Flashcard, given: str | None, helped: bool = False
    ) -> None:
        reply = board_reply(card, given, card.key, helped)
        answers = self._read(self._answers)
        answers.note(BOARDS_SLOT, screen, position, reply, is_event=True)
        self._keep(self._answers, answers)

    def with_drafts(self) -> HandIn:
        answers = self._read(self._answers)
        for id_, draft in self._read(self._drafts).prompts.items():
            slot, _, prompt_id = id_.partition("/")
            for attempt in draft.attempts:
                reply = Reply(Prompt(prompt_id, draft.kind, draft.words), attempt.given)
                answers.note(slot, draft.screen, draft.position, reply)
        return answers

    def hand_in(self) -> HandIn:
        """Return all the attempts. Those made from drafts keep their ids in any later file."""
        answers = self.with_drafts()
        self._keep(self._answers, answers)
        return answers

    def _read(self, name: str) -> HandIn:
        with suppress(SaveError, KeyError):
            return HandIn.from_text(self._device.entries[name])
        return replace(self._blank, prompts={})

    def _keep(self, name: str, noted: HandIn) -> None:
        text = noted.to_text() if noted.prompts else None
        if text != self._device.entries.get(name):
            self._device.put(name, text)
