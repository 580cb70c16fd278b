"""Which cells are only the kit's pieces, with plain values."""

import pytest

from boardwidgets.activities.authoring.document import read_document
from boardwidgets.activities.authoring.safety import unsafe_cells
from boardwidgets.content.notebooks import SHIPPED
from tests.authoring.lessons import TAUGHT

DOUBLING = "a = [1, 1]\n" + "a = [a, a, a, a]\n" * 30


@pytest.mark.parametrize("path", TAUGHT)
def test_our_pieces_are_safe_and_our_other_code_is_not(path):
    document = read_document(SHIPPED, path)
    cells = [cell for cell in document.contents.cells if cell.kind == "code"]
    unsafe = {cells[at].id for at in unsafe_cells([cell.source for cell in cells])}
    assert unsafe == {block.id for block in document.blocks.values() if block.kind == "code"}


@pytest.mark.parametrize(
    "source",
    [
        "import os",
        "import os as bw",
        "print(1)",
        "!ls",
        "ls",
        "a: str = 'x'",
        "a = b = 1",
        "a = 1\na += 1",
        "a = []\na .append('x')",
        "a = []\na.append(a)",
        "a = 'x'\na.roll()",
        "bw = 1",
        "max = 1",
        "__builtins__ = {}",
        "bw.vote = 1",
        "bw.explain(unknown)",
        "bw.explain(f'{1}')",
        "bw.explain('a' * 9)",
        "bw.explain(*['a'])",
        "bw.explain('a', ask='b')",
        "bw.explain('a', colour='b')",
        "bw.explain('a', **{'ask': 'b'})",
        "bw.explain('a')\nbw.explain('b')",
        "bw.explain('a')  # \x0c!ls",
        "bw.explain('a')  # \u2028!ls",
        "bw.explain('a', picture='../../secret.png')",
        "bw.explain('a', picture='/secret.png')",
        "bw.explain('a', picture='https://example.org/a.png')",
        "bw.quiz('a/../../b')",
        "bw.printables('C:\\\\b')",
        "bw.reveal('a', bw.Board().__class__)",
        "bw.reveal('a', bw.analyse)",
        "bw.reveal('a', {1: print(1), 1: 2})",
        "bw.play(bw.Board.read('secret.csv'))",
        "bw.quiz(bw.Deck.read('secret.csv'))",
        "bw.bot_lab([lambda moves: 0, 'easy'])",
        "bw.dice_lab(score=9 ** 9)",
        "bw.dice_lab(score=1e999)",
        "bw.dice_lab(score=1 / 0)",
        f"bw.dice_lab(score={10**30})",
        "bw.start_class()",
        "bw.number_summary()",
        pytest.param(DOUBLING, id="doubling"),
        pytest.param("a = " + "[" * 5000 + "]" * 5000, id="deep"),
        pytest.param("a = [" + "bw.Ludo(), " * 100 + "]", id="many games"),
        pytest.param("a = '" + "x" * 300_000 + "'", id="long"),
        pytest.param("a = '" + "x" * 9000 + "'\nb = [a" + ", a" * 9000 + "]", id="repeated"),
    ],
)
def test_anything_more_is_not_safe(source):
    assert unsafe_cells(["import boardwidgets as bw", source]) == [1]


@pytest.mark.parametrize(
    "between",
    [
        "words = input()",
        "words.clear()",
        "fill(words)",
        "del words",
        "import os as bw",
        "from a import *",
    ],
)
def test_a_name_that_other_code_touches_is_no_longer_plain(between):
    cells = ["words = ['a']", "bw.explain('Why?', words=words)"]
    assert unsafe_cells(cells) == []
    assert unsafe_cells([cells[0], between, cells[1]]) == [1, 2]


BIG = "bw.SnakesAndLadders(bw.Board(size=1000))"


def test_a_teacher_can_have_the_biggest_board_and_some_labs_about_it():
    assert unsafe_cells([f"game = {BIG}", "bw.play(game)", *["bw.heat_map(game)"] * 3]) == []


@pytest.mark.parametrize(
    "cells",
    [
        [f"a = [{f'{BIG}, ' * 20}]"],
        [f"game = {BIG}", *["bw.ladder_lab(game)"] * 9],
        ["size = {'size': 1000}", *["bw.heat_map(bw.Board(**size))"] * 9],
        ["a = bw.SnakesAndLadders(bw.Board(size=1000), die=bw.Die(1000))"],
        ["a = bw.analyse(bw.SnakesAndLadders(), players=6).turns"] * 30,
        [f"a = {[1] * 100}", f"b = [{'a, ' * 150}]", *["c = b"] * 900],
        ["n = 1000", "a = bw.Die(0)\nn = 10"],  # which fails before n is made small
    ],
)
def test_cells_that_would_hold_up_a_room_are_not_safe(cells):
    assert len(cells) - 1 in unsafe_cells(cells)


def test_a_trusted_cell_can_be_given_rules_and_no_other_plain_value():
    ours = "print(given)"
    rules = "given = bw.Ludo()"
    assert unsafe_cells([rules, ours], [ours]) == []
    assert unsafe_cells(["given = ['a']", ours], [ours]) == [1]
    assert unsafe_cells(["given = 'a'", rules, ours], [ours]) == [2]


def test_a_photographs_description_can_say_anything():
    assert unsafe_cells(["bw.explain('a', picture='coins/penny.jpg Heads: 1/2 ../')"]) == []
