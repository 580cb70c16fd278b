"""What a teacher should know about a lesson before teaching it, in a teacher's words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from boardwidgets.activities.authoring.answers import question_from
from boardwidgets.activities.authoring.document import Block, Document, Screen
from boardwidgets.activities.authoring.links import games_in, twins_of
from boardwidgets.activities.authoring.options import as_list, as_table
from boardwidgets.activities.authoring.pieces import diagrams, prose
from boardwidgets.activities.authoring.pieces.kit import PREDICTION, VOTE
from boardwidgets.activities.authoring.values import Value, Values
from boardwidgets.errors import RefusalError
from boardwidgets.language import Language, _, current_language

_MOST_WORDS = {6: 12, 11: 45}  # on a screen, for pupils under each age
_MOST_FOR_OLDER = 75
_WORD = re.compile(r"[\w'./]+")
_NOT_READ = re.compile(r"<details>.*?</details>|\]\([^)]*\)|&#?\w+;", re.DOTALL)
_SHORTEST_GIVEAWAY = 3  # words. A shorter answer, such as "Yes", is in too many sentences


class Problem(NamedTuple):
    screen: str
    block: str
    words: str
    is_fault: bool = False  # pupils would be told that this part is not working


def problems_in(document: Document) -> list[Problem]:
    found = list(_unshared_games(document))
    seen: list[tuple[Screen, Block]] = []
    for screen in document.screens:
        found += _screens_problems(document, screen)
        for block in screen.blocks:
            checked = _Checked(repr((block.title, block.values)), block)
            faults = _known_faults(checked, current_language())
            found += [Problem(screen.id, block.id, words, is_fault=True) for words in faults]
            found += [Problem(screen.id, block.id, words) for words in _doubts(document, block)]
            if _pupils_see(screen, block):
                found += _answers_too_soon(document, screen, block, seen)
                seen.append((screen, block))
    order = [screen.id for screen in document.screens]
    return sorted(found, key=lambda problem: order.index(problem.screen))


@dataclass(frozen=True)
class _Checked:
    """A block, known by its values, so that only one that has changed is checked again."""

    key: str
    block: Block = field(compare=False)


@lru_cache(maxsize=1024)
def _known_faults(checked: _Checked, _language: Language) -> tuple[str, ...]:
    """They are in the page's language, so they are remembered for each."""
    return _faults(checked.block)


def _faults(block: Block) -> tuple[str, ...]:
    if not block.piece:
        return ()
    if "questions" in block.values:
        return tuple(_questions_faults(block.values))
    if block.values.get("ask") == "":
        return (_("Type the question."),)
    try:
        block.piece.check(block.values)
    except RefusalError as refusal:
        return (refusal.plain_words,)
    except (TypeError, AttributeError, LookupError, ValueError):  # from values typed as code
        return (_("Its code has a mistake. Put that right in JupyterLab."),)
    return ()


def _questions_faults(values: Values) -> Iterator[str]:
    for number, question in enumerate(values["questions"], 1):
        if words := _fault(number, question, values.get("game")):
            yield words


def _fault(number: int, question: Values, game: Value) -> str:
    options = list(map(str, as_list(question.get("options"))))
    answer = str(question.get("answer", ""))
    hints = as_table(question.get("hints"))
    if not question.get("ask"):
        return _("Question %(number)s has no words yet.", number=number)
    if len(options) == 1:
        return _("Question %(number)s needs another choice, or none.", number=number)
    if options and answer not in options:
        return _("Say which choice is right in question %(number)s.", number=number)
    if not (answer or question.get("work_out")):
        return _("Question %(number)s has no answer.", number=number)
    if not all(hints.values()):
        return _("Question %(number)s has a mistake with no hint.", number=number)
    try:
        question_from(question, game)
    except RefusalError as refusal:
        return _("Question %(number)s: %(refusal)s", number=number, refusal=refusal.plain_words)
    return ""


def _doubts(document: Document, block: Block) -> Iterator[str]:
    values = block.values
    folder = document.contents.folder
    photos = [photo for photo in block.photos if photo.lesson == document.name]
    files = {photo.file for photo in photos} | document.pictures_in(block.cell)
    if block.piece is prose.PICTURE and not values["file"]:
        yield _("Choose a picture.")
    elif not all((folder / file).is_file() for file in files):
        yield _("Its picture is missing. Choose it again.")
    elif values.get("description") == "" or not all(photo.description for photo in photos):
        yield _("Describe the picture, for pupils who cannot see it.")
    for asked in (values, *values.get("questions", ())):
        options = list(map(str, as_list(asked.get("options"))))
        if twice := next((each for each in options if options.count(each) > 1), None):
            yield _("The choice %(choice)s is there twice.", choice=twice)
    if block.piece and block.piece.id == "reveal" and values.get("result") == "":
        yield _("Type what the button shows.")
    if block.piece and diagrams.tells_of_other_counts(block.piece, values):
        yield _("The counts have changed. Change what pupils are told, to match them.")
    if block.piece is VOTE and values.get("when") == "after":
        places = list(document.blocks)
        twins = twins_of(document, block)
        if not any(places.index(twin.id) < places.index(block.id) for twin in twins):
            yield _("This vote is taken again here, but it is not on any earlier screen.")


def _pupils_see(screen: Screen, block: Block) -> bool:
    return not (screen.is_for_teacher or block.is_for_teacher or block.is_notebook_only)


def _screens_problems(document: Document, screen: Screen) -> Iterator[Problem]:
    blocks = [block for block in screen.blocks if _pupils_see(screen, block)]
    if not any(block.source.strip() for block in screen.blocks):
        yield Problem(screen.id, "", _("This screen has nothing on it yet."))
    elif screen.title == _("New screen"):
        yield Problem(screen.id, "", _("Give this screen a heading."))
    if not document.ages:
        return
    youngest = document.ages[0]
    most = next((it for age, it in _MOST_WORDS.items() if youngest < age), _MOST_FOR_OLDER)
    count = sum(map(_words_to_read, blocks))
    if count > most:
        words = _(
            "This screen has %(count)s words to read. For age %(age)s, try %(most)s or fewer.",
            count=count,
            age=youngest,
            most=most,
        )
        yield Problem(screen.id, "", words)


def _words_to_read(block: Block) -> int:
    """Of several questions, only one shows at a time."""
    return max(len(_WORD.findall(text)) for text in _texts(block))


def _texts(block: Block) -> list[str]:
    """Return what pupils read before they answer."""
    if block.piece is prose.WORDS:
        return [_NOT_READ.sub(" ", block.values["text"])]
    asks = [str(each.get("ask", "")) for each in block.values.get("questions", ())]
    return asks or [str(block.values.get("ask") or block.values.get("label") or "")]


def _answers_too_soon(
    document: Document, screen: Screen, block: Block, seen: list[tuple[Screen, Block]]
) -> Iterator[Problem]:
    if block.piece not in (VOTE, PREDICTION) or block.values.get("when") == "after":
        return
    twins = twins_of(document, block)
    if twins and block.values.get("answer"):
        words = _("Its answer would show before the second vote. Move the answer to that one.")
        yield Problem(screen.id, block.id, words)
    answers = [_plain(each.values.get("answer") or "") for each in (block, *twins)]
    telling = [each for each in answers if len(each.split()) >= _SHORTEST_GIVEAWAY or "/" in each]
    beside = [(screen, each) for each in screen.blocks if each.piece is prose.WORDS]
    earlier = {other.id: (place, other) for place, other in seen + beside}
    for place, other in earlier.values() if telling else ():
        shown = [*_texts(other), other.values.get("result", "")]
        shown += [each.get("because", "") for each in other.values.get("questions", ())]
        text = _plain(" ".join(map(str, shown)))
        if _pupils_see(place, other) and any(f" {each} " in f" {text} " for each in telling):
            number = document.screens.index(screen) + 1
            words = _(
                "This gives away the answer before pupils predict it on screen %(number)s.",
                number=number,
            )
            yield Problem(place.id, other.id, words)
    for other in (each for place, each in seen if place is screen):
        if other.piece and other.piece.id == "reveal":
            words = _("This answer can be shown before the prediction. Move it below.")
            yield Problem(screen.id, other.id, words)


def _plain(text: object) -> str:
    return " ".join(re.findall(r"\w+(?:[./]\d+)*", str(text).casefold()))


def _unshared_games(document: Document) -> Iterator[Problem]:
    uses = list(games_in(document))
    shown = [use for use in uses if use.option.is_shown]
    for use in uses:
        is_linked = use.source and any(other.source == use.source for other in shown)
        if shown and not use.option.is_shown and use.name in use.block.values and not is_linked:
            words = _("Its answer comes from a game of its own, and not from one that pupils see.")
            yield Problem(document.screens[use.screen].id, use.block.id, words)
