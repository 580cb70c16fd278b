"""What a widget may tell a live class, and ask of it. Outside a class there is no `Classroom`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from boardwidgets.decks.deck import skill_of_card
from boardwidgets.digits import USUAL_DIGITS
from boardwidgets.errors import StepError
from boardwidgets.language import _, gettext_noop
from boardwidgets.marking.mistakes import Mistake

if TYPE_CHECKING:
    from boardwidgets.analysis.distribution import Distribution
    from boardwidgets.analysis.histograms import Measure
    from boardwidgets.decks.flashcards import Flashcard
    from boardwidgets.engine.record import Record
    from boardwidgets.engine.rules import Rules
    from boardwidgets.saving.game_files import MadeGame

BOARDS_SLOT = "deck"  # a question has one place, whichever board asked it
OWN_QUESTION = gettext_noop("Their own question")  # heads a prompt that differs from pupil to pupil
OWN_SLOT = "own"  # everybody's third question in a race has one place, alone or at a table
MOST_BOARD_GAMES = 50  # from one pupil, for one prompt, in one sitting
PromptKind = Literal[
    "question",  # has a right answer
    "choice",  # a prediction from some options
    "estimate",  # a prediction of a number
    "written",
    "before",  # the two rounds of a vote
    "after",
    "results",  # of real throws and games
    "simulated",
    "round",  # a score over several small questions
    "league",  # a pupil's bot, and how it has done
]
Standing = Literal[  # of a game that has been sent to a room's gallery
    "waiting",
    "let_in",
    "retired",  # replaced or taken back since it was let in, so games that have begun may go on
    "turned_down",
    "taken_out",
]
GameOutcome = Callable[["Record"], int | None]  # of a game that is won; None if it does not count


class Prompt(NamedTuple):
    """One thing that every pupil is asked for."""

    id: str  # unique within its widget
    kind: PromptKind
    words: str
    options: Sequence[str] = ()
    skill: str = ""
    variant: str = ""  # a short id for the question, where a prompt holds one after another
    # These stay on the server, and are never stored.
    answer: float | None = None  # to an estimate
    measure: "Measure | None" = None
    curve: "Distribution | None" = None
    is_simple: bool = False  # so it is summed up with no margin of error
    verdict: str = ""  # the answer to a question, a vote or a choice, in words
    outcome: GameOutcome | None = None  # for results to which games on a board add themselves
    mistake_in: Callable[[str], Mistake | None] | None = None  # is given a wrong answer
    is_whole_answer: bool = True  # or what is recorded is only the first fault in one


class Finding(NamedTuple):
    """Results that are counted, or struck out, together."""

    label: str
    tally: Mapping[int, int]
    possible: bool = True

    @property
    def is_from_a_board(self) -> bool:
        """Whether it is a game that was played on screen. No typed result has such a label."""
        return re.fullmatch(r"Game [0-9a-f]{12}", self.label) is not None


class Reply(NamedTuple):
    prompt: Prompt
    given: str | None = None  # None until the pupil has replied
    right: bool | None = None
    findings: Sequence[Finding] = ()
    shown: bool = False  # the pupil asked to be shown the answer
    helped: bool = False  # the pupil saw a hint before answering


def board_reply(
    card: "Flashcard", given: str | None, key: str, helped: bool = False, variant: str = ""
) -> Reply:
    """Return the reply to a question on a board, where None is giving up."""
    skill = skill_of_card(card)
    mistake_in = partial(_mistake_on, card)
    prompt = Prompt(key, "question", card.ask, card.options, skill, variant, mistake_in=mistake_in)
    is_right = bool(given and card.is_right(given))
    return Reply(prompt, given or "Did not know", is_right, helped=helped)


def _mistake_on(card: "Flashcard", given: str) -> Mistake | None:
    hint = card.hint_for(given)
    return Mistake(given, hint) if hint else None


class Numeral(NamedTuple):
    """That on some day a child knew a numeral, or did not."""

    day: str
    number: int
    right: bool
    digits: str = USUAL_DIGITS  # in which it was shown


class Classroom(Protocol):
    """One widget's link to the class, on one pupil's page."""

    @property
    def name(self) -> str:
        """The pupil's."""

    @property
    def picture(self) -> str | None:
        """The pupil's, which is one of the tokens. A rehearsal has none."""

    @property
    def is_released(self) -> bool:
        """Whether this screen's answers may be seen."""

    def is_voting_again(self, has_voted: bool) -> bool: ...

    def entries(self, starts: Sequence[str]) -> dict[str, str]:
        """Return the pupil's kept entries whose names begin in these ways."""

    def put(self, name: str, text: str | None) -> None: ...

    def announce(self, prompts: Iterable[Prompt]) -> None: ...

    def announce_answer(self) -> None:
        """Say that this screen has something for the teacher to release."""

    def announce_game(self, rules: "Rules") -> None:
        """Say that this screen has a board, on which pupils might like to play each other."""

    def report(self, replies: Iterable[Reply], is_event: bool = False) -> None:
        """An event, as on a board, is a further try even if it repeats the last."""

    def report_answer(self, card: "Flashcard", given: str | None, helped: bool = False) -> None:
        """Note an answer on a question board. One question has one place, whichever board asked."""

    def report_numerals(self, numerals: Iterable[Numeral]) -> None: ...

    def note_voice(self, has_voice: bool) -> None:
        """Say whether the device can speak the page's language, so that the teacher is told."""

    def rulings(self, prompt: str, latest: str) -> dict[str, bool]:
        """Return the teacher's verdicts on the pupil's answers. The `latest` may be unreported."""

    def grade(self, prompt: str, words: str) -> str:
        """Return the teacher's mark for an explanation, if it was for these words."""

    def pooled(self, prompt: str) -> Counter[int]:
        """Return the whole class's results, less any that are struck out."""

    def findings(self, prompt: str) -> list[Finding]:
        """Return all that this pupil has reported, including any that is struck out."""

    def game_pools(self) -> list[tuple["Classroom", Prompt]]:
        """Return the lesson's prompts that have an `outcome`, in order, each with its own link."""

    def classmates(self, prompt: str) -> list[tuple[str, Finding]]:
        """Return each other pupil's findings, with the name that may be shown for them."""


class GalleryLink(Protocol):
    """One page's link to its room's gallery of games."""

    @property
    def is_club(self) -> bool: ...

    @property
    def is_leader(self) -> bool:
        """Whether the page is the teacher's or the host's, whose games need no letting in."""

    @property
    def may_open_table(self) -> bool: ...

    def standing(self, game: "MadeGame") -> Standing | None:
        """Return None unless they have sent exactly this game."""

    def has_another_edition(self, game: "MadeGame") -> bool:
        """Return whether they have a game of that name in the gallery."""

    def send(self, game: "MadeGame") -> None: ...

    def open_table(self, game: "MadeGame") -> None: ...


def may_reveal(classroom: Classroom | None) -> bool:
    return classroom is None or classroom.is_released


def insist_on_release(classroom: Classroom | None) -> None:
    if not may_reveal(classroom):
        raise StepError(_("Your teacher will say when it is time for this."))
