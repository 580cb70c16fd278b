"""A hint for one wrong value is true of that value, and of no other slip."""

import re
from fractions import Fraction
from itertools import combinations, product
from math import prod
from statistics import median

import pytest

from boardwidgets.activities.diagrams.model import grids, lines, overlaps, trees

SIDES = {"first": ["Ladder", "No ladder"], "second": ["Won", "Lost"]}


def pieces(diagram):
    return {piece.id: piece for step in diagram.steps for piece in step.pieces}


def check_hints(piece, slips):
    """`slips` has the values that each slip leads to, by some words of its hint."""
    expected = {}
    for words, values in slips.items():
        for value in set(values) - {Fraction(piece.answer)}:
            expected.setdefault(value, []).append(words)
    telling = {value: words[0] for value, words in expected.items() if len(words) == 1}
    assert sorted(map(Fraction, piece.hints)) == sorted(telling)
    for value, hint in piece.hints.items():
        assert telling[Fraction(value)] in hint


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_a_dot_plots_hints(count):
    for values in product([0, 1, 2, 3, 6], repeat=count):
        found = pieces(lines.dot_plot(values=values))
        half = count // 2
        assert Fraction(found["median"].answer) == median(values)
        middles = {
            "middle of the line": [Fraction(min(values) + max(values), 2)],
            "card was in the middle": [values[half]] if count % 2 else [],
            "two middle dots": [] if count % 2 else sorted(values)[half - 1 : half + 1],
        }
        check_hints(found["median"], middles)
        each_once = Fraction(sum(set(values)), len(set(values)))
        check_hints(found["mean"], {"the total": [sum(values)], "every dot": [each_once]})
        check_hints(found["range"], {"the largest": [max(values)]})
        if "mode" in found:
            check_hints(found["mode"], {"tallest stack": [max(map(values.count, values))]})
        for value, dots in re.findall(r"(\d+) has (\d+) dots", str(found["mean"].hints)):
            assert values.count(int(value)) == int(dots) > 1


@pytest.mark.parametrize("score", ["total", "difference", "product"])
def test_a_sample_spaces_hints(score):
    dice = [faces for sides in range(2, 7) for faces in combinations(range(7), sides)]
    for faces in [*dice, (1, 1), (1, 1, 2)]:
        scores = [
            {"total": one + other, "difference": abs(one - other), "product": one * other}[score]
            for one, other in product(faces, repeat=2)
        ]
        for event in set(scores):
            ways = scores.count(event)
            others = len(scores) - ways
            slips = {
                "number of ways": [ways],
                "not equally likely": [Fraction(1, len(set(scores)))],
                "all the outcomes": [Fraction(ways, others)] if others else [],
            }
            found = pieces(grids.sample_space(event=event, faces=faces, score=score))
            check_hints(found["chance"], slips)


def test_a_trees_hints():
    sixths = [Fraction(top, 6) for top in range(7)]
    for first, second in product(sixths, repeat=2):
        branches = {"a": first, "a, a": second, "a, b": 1 - second, "b": 1 - first}
        paths = trees.tree(branches=branches).steps[1].pieces
        routes = [(first, second), (first, 1 - second), (1 - first,)]
        for piece, chances in zip(paths, routes, strict=True):
            assert Fraction(piece.answer) == prod(chances)
            check_hints(piece, {"sum of the branches": [sum(chances)]})


def test_a_scales_hints():
    for parts in range(2, 11):
        for top in range(parts + 1):
            (piece,) = pieces(lines.scale(events={"It": f"{top}/{parts}"}, parts=parts)).values()
            check_hints(piece, {"never happen": [0], "must happen": [parts]})


def test_a_venn_diagrams_hints():
    for counts in product(range(3), repeat=4):
        found = pieces(overlaps.venn(counts=counts, ask="Fill it in.", **SIDES))
        check_hints(found["first"], {"whole circle": [counts[0] + counts[1]]})
        check_hints(found["second"], {"whole circle": [counts[0] + counts[2]]})


def test_a_table_points_to_a_line_with_two_given_numbers_only_if_it_has_one():
    rows = [("both", "first", "row-1"), ("second", "neither", "row-2")]
    rows.append(("column-1", "column-2", "total"))
    boxes = [box for row in rows for box in row]
    for given in (given for count in range(9) for given in combinations(boxes, count)):
        table = overlaps.two_way_table(counts=[1, 2, 3, 4], given=given, **SIDES)
        has_one = any(
            len(set(line) & set(given)) == 2 for line in [*rows, *zip(*rows, strict=True)]
        )
        assert ("two numbers are given" in table.steps[0].pieces[0].hint) == has_one


@pytest.mark.parametrize("of", range(2, 13))
def test_counting_as_the_hint_says_finds_every_multiple(of):
    wanted = [piece for piece in pieces(grids.multiples(of=of, up_to=100)).values() if piece.answer]
    start, step = map(int, re.findall(r"\d+", wanted[0].hint))
    assert [int(piece.label) for piece in wanted] == list(range(start + step, 101, step))
