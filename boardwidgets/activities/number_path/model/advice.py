"""For each step, ten minutes at a table with a grown-up, and one game to play at home."""

from typing import NamedTuple

from boardwidgets.language import gettext_noop


class Advice(NamedTuple):
    title: str
    at_a_table: str
    at_home: str


# In the order of the steps.
ADVICE = (
    Advice(
        gettext_noop("Feed the bear"),
        gettext_noop(
            "Show a card with 1, 2 or 3, and say it. Each child puts that many counters on a toy's "
            "plate, and counts them aloud. Then race on the board with a coin: heads is one hop, "
            "and tails is two."
        ),
        gettext_noop(
            "Write 1, 2 and 3 on scraps of paper. Take turns to pick one, say it, and fetch that "
            "many spoons."
        ),
    ),
    Advice(
        gettext_noop("Under the cup"),
        gettext_noop(
            "Count out five counters, and hide some under a cup. Children hold up the card for "
            "how many they can see, and then for how many are hidden. Then race on the board "
            "with a coin, saying each square's number."
        ),
        gettext_noop(
            "Write 1 to 5 on scraps of paper, and hide them round a room. Say each as it is "
            "found, and lay them in order."
        ),
    ),
    Advice(
        gettext_noop("Which has gone?"),
        gettext_noop(
            "Cover one square of the board. Children say which it is, and build it on a ten frame. "
            "Then race with a coin: heads is one hop, and tails is two. From 4, say "
            "\u201cfive, six\u201d, and not \u201cone, two\u201d."
        ),
        gettext_noop(
            "Draw a row of squares from 1 to 10, and race along it with a coin: heads is one hop, "
            "and tails is two. Say the number on each square."
        ),
    ),
    Advice(
        gettext_noop("Ten and some more"),
        gettext_noop(
            "Give each child a stick of ten cubes and nine loose ones. Say a teen number: they "
            "build it, and find it on the board. Then race from 10, with throws of 1 to 3."
        ),
        gettext_noop(
            "Put ten pieces of pasta in a cup, and some beside it. Count on from ten, and write "
            "the number. Then swap over."
        ),
    ),
    Advice(
        gettext_noop("Where will you land?"),
        gettext_noop(
            "Race to 20 with throws of 1 to 3. Before moving, each child says where they will "
            "land, and then counts on to check. After each round, ask who is ahead, and why."
        ),
        gettext_noop(
            "Think of a number up to 20. Your child guesses, and you say \u201cmore\u201d or "
            "\u201cless\u201d. Then swap over."
        ),
    ),
    Advice(
        gettext_noop("Thirteen or thirty?"),
        gettext_noop(
            "Say a pair such as thirteen and thirty. Children build both from sticks of ten and "
            "loose cubes, and write them. Then race on the board, and cheer at each ten."
        ),
        gettext_noop(
            "Take turns to flash all ten fingers some number of times. The other counts in tens, "
            "and writes the number."
        ),
    ),
    Advice(
        gettext_noop("Build your square"),
        gettext_noop(
            "Race to 50 with one die. After each move, the child builds their square's number "
            "from tens and ones, and swaps ten ones for a ten when they can."
        ),
        gettext_noop(
            "Open a book at any page up to 50. Read its number, and say the page before and the "
            "page after. Turn over to check."
        ),
    ),
    Advice(
        gettext_noop("Ten more, ten less"),
        gettext_noop(
            "Race to 100 with a die and a coin. Count on by the die. Then heads is ten more, and "
            "tails is stay. Ask which digit changed, and why."
        ),
        gettext_noop(
            "Play Snakes and Ladders. Count on from the square that you are on, and say each "
            "square's number."
        ),
    ),
)
_ABOUT_THIRTEEN = ADVICE[5]


def beyond_english(advice: Advice) -> Advice:
    """Return the advice for children who count in other languages, where 13 is not like 30."""
    if advice is not _ABOUT_THIRTEEN:
        return advice
    return advice._replace(
        title=gettext_noop("Which ten?"),
        at_a_table=gettext_noop(
            "Say a ten, and a number that sounds like it. Children build both from sticks of ten "
            "and loose cubes, and write them. Then race on the board, and cheer at each ten."
        ),
    )
