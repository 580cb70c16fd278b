"""Works out which lines of the catalogues some text was made from, and translates each.

The text may be one line, or several sentences that are each a line. What fills a blank may be a
number, a name, a list or another line. The way that leaves the fewest letters unknown is taken.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from boardwidgets.translations.patterns import FRACTION, Index, Pattern
from boardwidgets.translations.vocabulary import LETTER

_SENTENCE_END = re.compile(r"(?<=[.!?:\u061f\u0964]) ")
_LIST_COMMA = re.compile(r"[,\u060c] ")
_LETTER = re.compile(LETTER)
_MOST_SENTENCES_IN_A_LINE = 5
_MOST_WORDS_IN_A_NAME = 6
_ENOUGH_LETTERS = 4  # in a pattern, for it to be no accident that some text fits it
# These are for one search, so that no screen can hold up a room or use up Python's stack.
_MOST_PIECES = 500
_MOST_CHARACTERS = 60_000  # in all of its pieces
_DEEPEST = 40  # pieces within pieces

OwnWords = Callable[[str], str | None]  # gives None for text that it does not know


class Translation(NamedTuple):
    text: str
    unknown_letters: int  # left as they were, such as those of a name


class Search:
    """`comma` goes between a list's items, in the language that is being written."""

    def __init__(self, indexes: Sequence[Index], comma: str, own: OwnWords | None = None) -> None:
        self._indexes = indexes
        self._comma = comma
        self._own = own
        self._best: dict[str, Translation] = {}
        self._characters = 0
        self._depth = 0

    def translate(self, text: str, fills_a_blank: bool = False) -> Translation:
        if text in self._best:
            return self._best[text]
        best = Translation(text, letters_in(text))
        self._best[text] = best  # already, in case a way leads back to the same text
        has_commas_to_change = fills_a_blank and _LIST_COMMA.search(text)
        if (best.unknown_letters or has_commas_to_change) and self._may_go_on:
            self._characters += len(text)
            self._depth += 1
            for way in self._ways(text, fills_a_blank):
                if not way.unknown_letters:
                    best = way
                    break
                if way.unknown_letters < best.unknown_letters:
                    best = way
            self._depth -= 1
        self._best[text] = best
        return best

    @property
    def _may_go_on(self) -> bool:
        return (
            len(self._best) < _MOST_PIECES
            and self._characters < _MOST_CHARACTERS
            and self._depth < _DEEPEST
        )

    def _ways(self, text: str, fills_a_blank: bool) -> Iterator[Translation]:
        """Yield each way to translate some text, the surest first."""
        yield from self._as_one_line(text)
        patterns = [each for index in self._indexes for each in index.patterns_for(text)]
        patterns.sort(key=_outermost_first)
        yield from self._by_patterns(text, filter(_spans_sentences, patterns), fills_a_blank)
        # Before the short patterns, or "%(one)s of %(other)s" might take in the next sentence.
        yield from self._as_sentences(text)
        if fills_a_blank:
            yield from self._as_a_list(text)
        yield from self._by_patterns(text, patterns, fills_a_blank)

    def _as_one_line(self, text: str) -> Iterator[Translation]:
        if self._own and (words := self._own(text)) is not None:
            yield Translation(words, 0)
        for index in self._indexes:
            if write := index.without_blanks.get(text):
                yield Translation(write({}), 0)

    def _as_sentences(self, text: str) -> Iterator[Translation]:
        """Cut it in two, with the longest first part that could be one line, and then shorter."""
        ends = list(_SENTENCE_END.finditer(text))[:_MOST_SENTENCES_IN_A_LINE]
        for end in reversed(ends):
            first = self.translate(text[: end.start()])
            rest = self.translate(text[end.end() :])
            yield _joined(" ", [first, rest])

    def _as_a_list(self, text: str) -> Iterator[Translation]:
        items = _LIST_COMMA.split(text)
        if len(items) > 1:
            yield _joined(self._comma, [self.translate(each, fills_a_blank=True) for each in items])

    def _by_patterns(
        self, text: str, patterns: Iterable[Pattern], fills_a_blank: bool
    ) -> Iterator[Translation]:
        for pattern in patterns:
            if not (blanks := pattern.blanks_in(text)):
                continue
            fillings = {
                name: self.translate(value.strip(), fills_a_blank=True)
                for name, value in blanks.items()
            }
            unknown = [each for each in fillings.values() if each.unknown_letters]
            # Almost any text fits "%(one)s and %(other)s", so that needs its blanks to be known.
            may_hold_names = fills_a_blank or _is_distinctive(pattern)
            if not unknown or (may_hold_names and all(map(_may_be_names, unknown))):
                written = pattern.write({name: each.text for name, each in fillings.items()})
                yield Translation(written, sum(each.unknown_letters for each in unknown))


def letters_in(text: str) -> int:
    return len(_LETTER.findall(text))


def _joined(between: str, pieces: Sequence[Translation]) -> Translation:
    text = between.join(each.text for each in pieces)
    return Translation(text, sum(each.unknown_letters for each in pieces))


def _outermost_first(pattern: Pattern) -> tuple[bool, int, bool]:
    """Put the ends of lists first, then the longest, and then those that need a fraction.

    "1 of 5 and 2 of 9" must be cut at the list's "and" before it is cut at either "of".
    """
    ends_a_list = sorted(pattern.blank_names) == ["last", "others"]  # as in `phrases.listed`
    length = sum(map(len, pattern.fixed_parts))
    return not ends_a_list, -length, FRACTION not in pattern.blank_names


def _spans_sentences(pattern: Pattern) -> bool:
    return any(map(_SENTENCE_END.search, pattern.fixed_parts))


def _is_distinctive(pattern: Pattern) -> bool:
    return letters_in("".join(pattern.fixed_parts)) >= _ENOUGH_LETTERS


def _may_be_names(filling: Translation) -> bool:
    """Return whether it is a few short names, or mostly known words with a name among them."""
    items = _LIST_COMMA.split(filling.text)
    is_short = all(len(each.split()) <= _MOST_WORDS_IN_A_NAME for each in items)
    return is_short or 2 * filling.unknown_letters < letters_in(filling.text)
