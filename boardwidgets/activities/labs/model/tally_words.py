"""What the headings and labels in a table of results mean."""

import re

from boardwidgets.activities.labs.model.tallies import OUR_GROUP
from boardwidgets.files.rows import Row, as_heading, whole_or_none
from boardwidgets.translations.vocabulary import all_in_english_words

GROUP = "group"
RESULTS = "results"
COUNTS = "counts"
SCORE = "score"
OWN_RESULTS = "own results"

# Headings, likeliest first. Beside a Score, a column headed Roll only numbers the rows.
RESULT_WORDS = (
    "score",
    "result",
    "outcome",
    "face",
    "turns",
    "length",
    "value",
    "sum",
    "mouths up",
)
RESULT_WORDS_IF_ALONE = ("number", "roll", "throw", "rolls", "throws", "total")
SURE_COUNT_WORDS = ("count", "frequency", "how many", "times", "freq", "observed", "actual")
COUNT_WORDS = (*SURE_COUNT_WORDS, "rolls", "throws", "games", "total", "tally")
GROUP_WORDS = (
    "group",
    "team",
    "name",
    "pupil",
    "student",
    "pair",
    "table",
    "group name",
    "team name",
)
TRY = re.compile(r"(game|trial|try|go|attempt|round)( \d+)?|(roll|throw) \d+")
FROM_A_LAB = re.compile(r".*: (throws|kept throws|games|waits|runs|exact chance)")
SUMS = {"total", "totals", "sum", "all", "overall"}
MEANS = {"average", "mean"}
_WORKED_OUT = {
    *SUMS,
    *MEANS,
    "median",
    "mode",
    "range",
    "expected",
    "theoretical",
    "exact",
    "chance",
    "probability",
    "percent",
    "percentage",
    "relative",
    "cumulative",
    "proportion",
    "fraction",
    "share",
}
_FILLERS = {"class", "grand", "our", "the", "of", "value", "number", "groups", "results"}
_WORDS = re.compile(r"[^\W\d]|^%$")
_NOT_THROWN = re.compile(r"\b(predict|guess|estimat|expect|forecast|example)")
_A_GROUP = re.compile(
    r"(group|team|table|pair|class|house) \w+( \w+)?|\w+ (group|team|table|class|house)|\w+ and \w+"
    r"|red|blue|green|yellow|orange|purple|pink|[a-z]|(\w+ )?\w+[^s\W]s"
)


def in_english(cell: str) -> str:
    """Return a heading's or a label's bare words, in English if it is in another language."""
    return all_in_english_words(as_heading(cell), "tallies")


def heading_word(title: str) -> str:
    """Return "score" for "Score (x)" and "Number on dice", and "times" for "Times rolled"."""
    words = in_english(title.partition("(")[0]) or in_english(title)
    if re.fullmatch(r"(number of |how many )?times( (rolled|thrown|it came( up)?))?", words):
        return "times"
    return (
        "score"
        if re.fullmatch(r"(number|score) (on (the )?di(c)?e|rolled|thrown)", words)
        else words
    )


def group_called(text: str) -> str:
    """Return the name in a cell, or nothing if the cell only says that these are counts."""
    name = text.removesuffix(OUR_GROUP)
    if FROM_A_LAB.fullmatch(name):
        return name.rpartition(":")[0]
    return "" if heading_word(name) in COUNT_WORDS and not may_be_a_guess(name) else name


def is_worked_out(label: str) -> bool:
    """Return True for "Class total" and "%", and False for "Average Joes"."""
    words = words_in(label)
    return bool(words & _WORKED_OUT) and words <= {*_WORKED_OUT, *_FILLERS, *COUNT_WORDS}


def may_be_a_guess(label: str) -> bool:
    return bool(_NOT_THROWN.search(in_english(label)))


def is_like_a_group(label: str) -> bool:
    """Return True for "Table 3", "Reds" and "Asha & Ben". Any other name has to be asked about."""
    words = in_english(label.replace("&", " and "))
    known = {*RESULT_WORDS, *RESULT_WORDS_IF_ALONE, *COUNT_WORDS}
    is_about_results = any(word.removesuffix("s") in known for word in words.split())
    return bool(_A_GROUP.fullmatch(words)) and not (is_about_results or may_be_a_guess(label))


def words_in(label: str) -> set[str]:
    return set(in_english(label.replace("%", " percent ")).split())


def is_words(cell: str) -> bool:
    return whole_or_none(cell) is None and bool(_WORDS.search(cell))


def label_of(row: Row) -> str:
    return next(filter(is_words, row.cells), "")


def numbers_in(row: Row) -> list[int]:
    return [number for number in map(whole_or_none, row.cells) if number is not None]


def whole_or_zero(row: Row, column: int) -> int:
    return whole_or_none(row.cell(column)) or 0
