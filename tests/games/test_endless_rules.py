"""Pupils' own rules, checked against a second reading of them that tries every position."""

from typing import NamedTuple

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import boardwidgets as bw


class Design(NamedTuple):
    size: int
    jumps: dict
    squares: dict
    scores: list  # for each seat
    head_start: list
    finish: str = "exact"
    chain: bool = True

    def rules(self):
        return bw.SnakesAndLadders(
            bw.Board(self.jumps, size=self.size),
            squares=self.squares,
            die=[bw.Spinner(sorted(each)) for each in self.scores],
            head_start=self.head_start,
            finish=self.finish,
            chain=self.chain,
            play_on=True,
        )

    @property
    def links(self):
        links = dict(self.jumps)
        for square, rule in self.squares.items():
            if rule.startswith("back"):
                links[square] = max(1, square - int(rule[-1]))
            if rule.startswith("forward"):
                links[square] = min(self.size, square + int(rule[-1]))
        return links

    @property
    def has_a_loop(self):
        links = self.links
        ends = set(links)
        for _ in links:
            ends = {links[square] for square in ends if square in links}
        return bool(ends & links.keys())

    def alone(self, seat):
        return self._replace(scores=[self.scores[seat]], head_start=[self.head_start[seat]])


class Position(NamedTuple):
    squares: tuple
    turn: int
    missing: frozenset = frozenset()
    held: frozenset = frozenset()


def moved_to(design, square, score):
    end = square + score
    if score == 0 or (end > design.size and design.finish == "exact"):
        return None
    if end > design.size:
        end = design.size if design.finish == "reach" else max(1, 2 * design.size - end)
    links = design.links
    end = links.get(end, end)
    while design.chain and end in links:
        end = links[end]
    return end


def after(design, position, score):
    """Return the next position, or None once all but one have finished."""
    squares, me, missing, held = list(position.squares), *position[1:]
    count = len(squares)
    must_wait = me in held and design.squares[squares[me]] != f"wait for {score}"
    end = None if must_wait else moved_to(design, squares[me], score)
    rule = design.squares.get(end, "")
    if end is not None:
        squares[me] = end
        held = held | {me} if rule.startswith("wait") else held - {me}
    if squares.count(design.size) >= max(1, count - 1):
        return None
    if rule == "roll again":
        return Position(tuple(squares), me, missing, held)
    if rule == "miss a turn":
        missing |= {me}
    lead = max(square for square in squares if square < design.size)
    if rule == "swap" and lead > end:
        rival = next(
            seat % count for seat in range(me, me + count) if squares[seat % count] == lead
        )
        squares[me], squares[rival] = lead, end
        held -= {rival}
    turn = (me + 1) % count
    while turn in missing or squares[turn] == design.size:
        missing -= {turn}
        turn = (turn + 1) % count
    return Position(tuple(squares), turn, missing, held)


def always_ends(design):
    leads_to = {}
    waiting = [Position(tuple(design.head_start), 0)]
    while waiting:
        if (position := waiting.pop()) and position not in leads_to:
            scores = design.scores[position.turn]
            leads_to[position] = {after(design, position, score) for score in scores}
            waiting.extend(leads_to[position])
    can_end = {None}
    while more := {at for at, ends in leads_to.items() if ends & can_end} - can_end:
        can_end |= more
    return can_end >= leads_to.keys()


RULES = ["swap", "swap", "miss a turn", "roll again", "back 1", "back 3", "forward 2"]
RULES += ["wait for 1", "wait for 2", "wait for 3"]


@st.composite
def designs(draw):
    size = draw(st.integers(5, 9))
    inner = st.integers(1, size - 1)
    squares = draw(st.dictionaries(inner, st.sampled_from(RULES), min_size=1, max_size=4))
    jumps = draw(st.dictionaries(inner, st.integers(1, size), max_size=2))
    seats = draw(st.sampled_from([1, 2, 2, 2, 3]))
    scores = st.sets(st.integers(0, 4), min_size=1, max_size=3)
    return Design(
        size,
        {start: end for start, end in jumps.items() if start not in squares},
        squares,
        [draw(scores) for _ in range(seats)],
        [draw(st.just(0) | inner) for _ in range(seats)],
        draw(st.sampled_from(["reach", "reach", "exact", "bounce"])),
        draw(st.booleans()),
    )


def accepted(design):
    try:
        return design.rules()
    except bw.RulesError:
        return None


@settings(max_examples=300)
@given(designs())
def test_accepted_rules_can_end_from_every_position_and_only_swaps_are_refused_in_doubt(design):
    assume(not design.has_a_loop)
    each_can_finish = all(always_ends(design.alone(seat)) for seat in range(len(design.scores)))
    if accepted(design):
        assert each_can_finish
        assert always_ends(design)
    elif "swap" not in design.squares.values():
        assert not each_can_finish


@settings(max_examples=80)
@given(designs())
@example(Design(8, {}, {2: "swap", 4: "wait for 2"}, [{1, 2}, {1, 2}], [0, 4], "reach"))
def test_the_engine_agrees_with_the_second_reading_at_every_position(design):
    rules = accepted(design)
    assume(rules)
    seen = set()
    waiting = [(Position(tuple(design.head_start), 0), rules.start(len(design.scores)))]
    while waiting and len(seen) < 150:
        position, state = waiting.pop()
        assert state.over == (position is None)
        if position is None or position in seen:
            continue
        seen.add(position)
        squares = tuple(square for (square,) in state.positions)
        held = {seat for seat in range(len(squares)) if rules.awaited(state, seat, 0)}
        assert (squares, state.turn, set(state.missing), held) == position
        for score in design.scores[state.turn]:
            waiting.append((after(design, position, score), rules.after_throw(state, score)))


@pytest.mark.parametrize(
    ("design", "cause"),
    [
        (
            Design(10, {}, {3: "swap"}, [{1}, {2}], [0, 4]),
            "Player 2 could get stuck. A token on square 9 could never finish.*A swap could take",
        ),
        (
            Design(
                7, {6: 1}, {1: "swap", 3: "back 1", 5: "forward 2"}, [{4}, {3}], [0, 0], "bounce"
            ),
            "swapping on square 1 might keep everybody from getting past square 4",
        ),
    ],
)
def test_swaps_that_spoil_a_game_which_each_could_finish_alone_are_refused(design, cause):
    assert always_ends(design.alone(0))
    assert always_ends(design.alone(1))
    with pytest.raises(bw.RulesError, match=cause):
        design.rules()


def test_swaps_that_cannot_be_avoided_are_allowed_if_they_must_run_out():
    assert accepted(Design(9, {}, dict.fromkeys(range(1, 9), "swap"), [{1}, {2}], [0, 0], "reach"))
