"""The labs, diagrams, timeline and exhibits have no English left, and store no translation."""

import pytest

import boardwidgets as bw
from boardwidgets.activities.diagrams.model.kinds import KINDS
from boardwidgets.activities.history.entries import ENTRIES
from boardwidgets.content.exhibits import named_exhibits
from boardwidgets.drawing.shapes import Text
from boardwidgets.language import in_language
from boardwidgets.strategy.python_errors import explain_error
from tests.lesson_parts import QUIZZES
from tests.pseudo_language import (
    Brackets,
    english_in,
    in_brackets,
    on_bracketed_page,
    untranslated,
    walk,
)

TINY = bw.SnakesAndLadders(bw.Board({2: 7, 3: 1}, size=8), die=bw.Die(2), finish="reach")
PREDICT = [{"Your prediction": "5"}, "Record it"]
REVEAL = ["Show the exact answer", "Show the numbers", "More"]
POOL = ["Add our own results", "Add this group"]
ADD_GAMES = [{"Turns in the game": "4 5"}, "Add this group"]
# Each lab, and what to press or fill in.
LABS = {
    "scores": (
        bw.dice_lab,
        ["Record it", *PREDICT, "Throw 100", *POOL, *REVEAL],
    ),
    "waits": (lambda: bw.dice_lab(watch="waits"), [*PREDICT, "Throw 100", *REVEAL]),
    "streaks": (lambda: bw.dice_lab(watch="streaks"), [*PREDICT, "Throw 100", *REVEAL]),
    "due": (lambda: bw.dice_lab("loaded", watch="due"), [*PREDICT, "Throw 100", *REVEAL]),
    "mystery": (
        lambda: bw.dice_lab("mystery"),
        [*PREDICT, {"Our verdict": in_brackets("It is fair")}, *REVEAL],
    ),
    "game": (
        lambda: bw.game_lab(TINY),
        [*PREDICT, "Play 10", "Watch one game", *POOL, *ADD_GAMES, *REVEAL],
    ),
    "two games": (
        lambda: bw.game_lab(TINY, bw.SnakesAndLadders(), players=2),
        [*PREDICT, *PREDICT, "Play 10", *REVEAL],
    ),
    "ladder": (bw.ladder_lab, [*PREDICT, "Play 100", *POOL, *REVEAL]),
    "fairness": (lambda: bw.fairness_lab(loaded=0.5), [*PREDICT, *PREDICT, "Test 10", *REVEAL]),
    "heat map": (lambda: bw.heat_map(TINY), [*PREDICT, "Next turn", *REVEAL]),
    "bots": (lambda: bw.bot_lab(["easy", lambda moves: None]), [*PREDICT, "Play 1", "More"]),
    "tips": (bw.tips_lab, [*PREDICT, "Play 1", {"Use safe squares": False}, *PREDICT]),
    "league": (
        lambda: bw.rule_bot(league=True),
        ["Play the league", {"Bot's name": "REDS"}, "Enter this bot"],
    ),
}
COUNTED = {"counts": [1, 2, 3, 4], "first": ["A", "B"], "second": ["C", "D"]}
DIAGRAMS = {
    "dot-plot": {"values": [1, 2, 2, 7]},
    "scale": {"events": {"A SIX": "1/6"}},
    "sample-space": {"event": 3, "faces": [1, 2]},
    "multiples": {"of": 5, "up_to": 12},
    "tree": {"branches": {"A": "1/2", "A, C": "1", "B": "1/2"}},
    "two-way-table": COUNTED,
    "venn": COUNTED | {"ask": "FILL IT"},
    "frequency-tree": COUNTED | {"ask": "FILL IT"},
    "common-multiples": {"of": [2, 3], "cards": [4, 6]},
}


def stored(page):
    model = page.shell.model
    return f"{model.request} {model.to_text()} {list(model.replies())}"


def has_no_translation(text):
    return "\u27e6" not in text and "\\u27e6" not in text


@pytest.mark.parametrize("name", LABS)
def test_a_lab(show, name):
    make, steps = LABS[name]
    with on_bracketed_page():
        page = show(make=make)
        assert walk(page, steps) == []
        lab = page.shell.model
        if hasattr(lab, "chart"):
            shapes = lab.chart(lab.experiments())[0].picture().shapes
            assert english_in(" ".join(it.text for it in shapes if isinstance(it, Text))) == []
        assert has_no_translation(stored(page))


def test_building_a_bot_of_rules(show):
    with on_bracketed_page():
        page = show(make=bw.rule_bot)
        missed = walk(page, [*PREDICT, "Play 1"])
        for rule in ("Capture a rival", "Get a token home"):
            page.press(f"+ {in_brackets(rule)}")
            missed += walk(page, ["Play 1"])
        assert missed == []
        assert has_no_translation(stored(page))


def test_a_download_made_in_one_language_opens_in_another(show):
    with on_bracketed_page():
        page = show(TINY, make=bw.game_lab)
        walk(page, [*PREDICT, *POOL, *ADD_GAMES, "More", "Download CSV"])
    other = show(TINY, make=bw.game_lab)
    other.predict("5")
    other.press("Add our own results")
    other.open_file(page.asked("download")["text"].encode())
    other.press("Add these results")
    assert other.find(named="Change Group 1: 4 and 5")


@pytest.mark.parametrize("kind", KINDS)
def test_a_diagram_with_its_hints(show, kind):
    with on_bracketed_page():
        page = show(kind, make=bw.diagram, **DIAGRAMS[kind])
        model = page.shell.model
        missed = []
        for step in model.diagram.steps:
            missed += walk(page, ["Check"])
            for piece in step.pieces:
                missed += english_in(" ".join([piece.hint, *piece.hints.values()]))
                model.write(piece.id, "99")
                model.pick(piece.id)
                model.take(piece.id)
                model.place(max(model.diagram.places, default=""))
                missed += english_in(model.message)
            missed += walk(page, ["Check", "Check", "Check"])
            assert has_no_translation(stored(page))
            missed += walk(page, ["Show me"])
        assert model.is_finished
        assert missed == []


@pytest.mark.parametrize("view", ["Timeline", "Family tree"])
def test_the_timeline(show, view):
    with on_bracketed_page():
        page = show(make=bw.timeline)
        missed = walk(page, [view])
        for entry in ENTRIES:
            page.shell.model.choose(entry.id)
            page.shell.redraw()
            missed += walk(page, ["Legend"])
        assert missed == []
        assert has_no_translation(stored(page))


def test_the_exhibits(show):
    name = "toy-shop/objects"
    lessons_own = set(english_in(f"{named_exhibits(name)} {QUIZZES[name]}"))
    with on_bracketed_page():
        page = show(name, make=bw.exhibits)
        missed = walk(page, ["Read the label", "I said it aloud", "To the question"])
        labels = [each.description for _, each in page.panel_controls()]
        page.press(QUIZZES[name][0].answer)
        assert set(missed + untranslated(page)) <= lessons_own
        assert {each for each in labels if english_in(each)} == set(QUIZZES[name][0].options)
        assert has_no_translation(stored(page))


def test_the_coach_and_the_workings():
    match = bw.Match(bw.Ludo(), first=0, positions=[(3, 9, 0, 0), (0, 0, 0, 0)])
    match.roll(2)
    exact = bw.analyse(TINY)
    with in_language(Brackets()):
        shown = [each._repr_mimebundle_()["text/html"] for each in (exact.tree(2), exact.matrix)]
        told = [match.advice().reason, explain_error(SyntaxError("unmatched ')'"))]
        assert english_in(" ".join([*shown, exact.as_html(), *told])) == []
