"""Reports answers in a game whose players have their own questions."""

from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.engine.record import Record
from boardwidgets.ui.classroom import OWN_SLOT, board_reply
from boardwidgets.ui.page import current_page


class OwnAnswers:
    """Only for decks that practice has dealt. A pupil can write anything in a saved game."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._host = current_page().host
        self._classroom = self._host.classroom(OWN_SLOT)

    def note(self, card: Flashcard, given: str | None, helped: bool = False) -> None:
        decks = map(list, self._record.own_decks)
        number = next(deck.index(card) + 1 for deck in decks if card in deck)
        reply = board_reply(card, given, str(number), helped, variant=card.key)
        if self._classroom:
            self._classroom.report([reply], is_event=True)
        else:
            self._host.note_replies(OWN_SLOT, [reply], [])
