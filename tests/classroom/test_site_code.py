"""The site's code boxes: each runs what it shows or says otherwise, and owns its mistakes."""

import json
import re
from html import unescape

import pytest

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.site.app import SiteApp
from boardwidgets.hosts.site.lesson_files import site_lesson
from tests.classroom.test_site_work import BOT, SAM, SAMS_ENTRY

pytestmark = pytest.mark.anyio
NOT_RUNNING = "The code in this box is not running."
RUNNER = "def runner(moves):\n    return moves[0]\nwhose = 'mine'"
SCORE = "def score(move):\n    return 1\nprint('my score')"


class Tab:
    """The bot lesson in a browser that keeps entries from one load to the next."""

    def __init__(self, readers, entries):
        self._readers = readers
        self._entries = entries
        entries[f"site/pupil/{SAM}"] = SAMS_ENTRY
        self.stoppable = ""

    def load(self, cell, stopped="", typing="[]"):
        self._reader = SiteApp(SHIPPED, lambda _: None, self._hear)
        self._readers.append(self._reader)
        self._reader.take_entries(json.dumps(self._entries))
        self._reader.take_typing(typing, SAM)
        cells = site_lesson(SHIPPED, BOT).cells_up_to(99)
        screen = next(at for at, _, each in cells if each.id == cell)
        self._reader.open("", BOT, str(screen + 1), stopped, SAM)
        return self

    def do(self, action, cell, *text):
        self._reader.take_entries(json.dumps(self._entries))
        self._box(cell)._actions[action](cell, *text)

    def box(self, cell):
        return _words(self._box(cell).html)

    @property
    def words(self):
        return _words(" ".join(getattr(each, "html", "") for each in self._parts))

    @property
    def _parts(self):
        return self._reader._screen._box.children

    def _box(self, cell):
        return next(it for it in self._parts if f'data-cell="{cell}"' in getattr(it, "html", ""))

    def _hear(self, text):
        request = json.loads(text)
        if request["do"] == "put":
            self._entries[request["name"]] = request["text"]
        elif request["do"] == "offer_stop":
            self.stoppable = request["stoppable"]


def _words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


@pytest.fixture
async def new_tab():
    readers = []
    entries = {}
    yield lambda cell: Tab(readers, entries).load(cell)
    for reader in readers:
        reader.guest.close()


async def test_stopping_a_trial_leaves_all_the_code_that_worked_running(new_tab):
    new_tab("runner").do("run", "runner", RUNNER)
    tab = new_tab("score")
    tab.do("run", "score", f"{SCORE}\nprint(whose)")
    with pytest.raises(KeyboardInterrupt):  # which ends Python mid-cell, as the Stop button does
        tab.do("run", "score", "raise KeyboardInterrupt")
    tab.load("score", tab.stoppable)
    assert "Your code was stopped" in tab.words
    assert "my score mine" in tab.words
    assert "raise KeyboardInterrupt" in tab.box("score")
    assert f"{NOT_RUNNING} Your last code that worked" in tab.box("score")
    assert "Your code is running" in tab.load("runner").box("runner")


async def test_stopping_code_that_was_in_use_is_owned_up_to_on_every_screen(new_tab):
    new_tab("runner").do("run", "runner", RUNNER)
    tab = new_tab("enter")
    tab.load("enter", tab.stoppable)
    assert "you left in “Stretch: moves describe themselves” is not running" in tab.words
    tab.load("runner")
    assert "whose = 'mine'" in tab.box("runner")
    assert f"{NOT_RUNNING} The lesson's code is running" in tab.box("runner")
    tab.do("run", "runner", RUNNER)
    assert "not running" not in tab.words + tab.load("enter").words


@pytest.mark.parametrize(("action", "code"), [("type", SCORE), ("run", "def score(")])
async def test_code_that_has_not_run_says_so_even_after_a_reload(new_tab, action, code):
    tab = new_tab("score")
    assert "running" not in tab.words
    tab.do(action, "score", code)
    assert NOT_RUNNING in tab.box("score")
    assert NOT_RUNNING in tab.load("score").box("score")
    assert NOT_RUNNING not in tab.box("my-bot")


async def test_the_lessons_code_comes_back_though_another_box_is_broken(new_tab):
    tab = new_tab("score")
    tab.do("run", "score", SCORE)
    tab.do("run", "my-bot", "def my_bot(")
    assert "my score" in tab.words.replace("'my score'", "")
    tab.do("theirs", "score")
    assert "my score" not in tab.words
    assert NOT_RUNNING in tab.box("my-bot")


async def test_each_mistake_is_under_its_own_box_whichever_run_was_pressed(new_tab):
    tab = new_tab("score")
    tab.do("type", "score", "def score(move):\n    return 1 / 0")
    tab.do("run", "my-bot", "my_bot = max\nscore(1)")
    assert "Line 2: return 1 / 0 This divides by zero" in tab.box("score")
    tab.do("type", "score", "\ndef score(move)")
    tab.do("run", "my-bot", "def my_bot(moves):\n    return moves[0]")
    assert "Line 2: def score(move) Python expected a colon" in tab.box("score")
    assert tab.box("my-bot").endswith("It ran. Another box has a mistake.")


async def test_earlier_code_that_fails_here_is_named_and_still_runs_there(new_tab):
    new_tab("runner").do("run", "runner", f"{RUNNER}\ndef half(n):\n    return n / 0")
    tab = new_tab("score")
    tab.do("run", "score", f"{SCORE}\nhalf(1)")
    assert "“Stretch: moves describe themselves” did not work here" in tab.words
    assert "Line 5: return n / 0" in tab.words
    assert "Your code is running" in tab.load("runner").box("runner")


async def test_a_box_is_not_blamed_for_what_an_earlier_one_broke(new_tab):
    tab = new_tab("score")
    tab.do("run", "score", f"{SCORE}\nrunner = 5")
    tab.load("enter").do("run", "enter", "print('my entry')")
    assert "“Stretch: give every move a score” did not work here" in tab.words
    assert tab.box("enter").endswith("It ran. Another box has a mistake.")


async def test_typing_outlasts_a_stuck_page_and_another_tab(new_tab):
    first = new_tab("runner")
    typing = json.dumps([{"lesson": BOT, "cell": "score", "text": SCORE}])
    second = new_tab("score").load("score", "trial", typing)
    first.do("type", "runner", RUNNER)
    assert "my score" in second.load("score").box("score")
    assert "whose" in second.load("runner").box("runner")


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("x = (1,\n2", 1, "( is opened but never closed"),
        ("x = 1)", 1, ") closes something"),
        ("x = [1)", 1, "[ is closed with )"),
        ("x = 1\ny = 'a", 2, "none at its end"),
        ("def score(move):\nreturn 1", 2, "four spaces further in"),
        ("def score(move):\n\n", 1, "four spaces further in"),
        ("x = 1\n  y = 2", 2, "too far in"),
        ("if 1:\n    x = 1\n  y = 2", 3, "does not line up"),
        ("if 1:\n\tx = 1\n        y = 2", 3, "Use only spaces"),
        ("x = “a”", 1, "curly quotation mark"),
        ("x = 2 \u00d7 3", 1, "the sign \u00d7"),
        ("x =\u00a01", 1, "invisible character"),
        ("x = 1\nreturn x", 2, "inside a function"),
        ("if x = 1:\n    pass", 1, "use =="),
        ("x = 2move", 1, "touching a letter"),
        ("x = [1 2]", 1, "a comma"),
        ("x = 1 +", 1, "cannot read this line"),
        ("x = 1\neval('1 +')", 2, "cannot read this line"),
        ("x = 1\nscroe", 2, "does not know the name scroe"),
        ("1 + 'a'", 1, "a number and some text"),
        ("x = 2\nx(3)", 2, "not a function"),
        ("def f(a): pass\nf()", 2, "f needs more"),
        ("[1][1]", 1, "nothing at that place"),
        ("{}['<b>']", 1, "stored under '<b>'"),
        ("[].size", 1, "before .size"),
        ("max([])", 1, "list is empty"),
        ("import no_such_thing", 1, "what this imports"),
        ("def f():\n    f()\nf()", 2, "keeps calling itself"),
        ("raise SystemExit", 1, "quit"),
        ("x = 1\nbw.Die(0)", 2, "not 0"),
        ("int('a')", 1, "could not do this"),
    ],
)
async def test_a_mistake_has_its_line_and_plain_words(new_tab, code, line, words):
    tab = new_tab("score")
    tab.do("run", "score", code)
    told = tab.box("score")
    assert f"Line {line}:" in told
    assert words in told
    assert not re.search(r"Error|Traceback|<cell|this cell", tab.words)
