"""Short ways to set up and play matches."""

import json
import random

from hypothesis import reject
from hypothesis import strategies as st

import boardwidgets as bw

NAMES = ["Fox", "Owl", "Frog", "Lion", "Rabbit", "Mouse"]


def match_at(rules, *positions, first=0, seed=1):
    """Return a match with each player's tokens placed. Tokens left out are on position 0."""
    rows = [(at,) if isinstance(at, int) else tuple(at) for at in positions]
    rows = [row + (0,) * (rules.tokens - len(row)) for row in rows]
    return bw.Match(rules, NAMES[: len(rows)], seed=seed, first=first, positions=rows)


def roll(match, *scores):
    for score in scores:
        match.roll(score)
    return match


def step(match, choose=min):
    if match.choices:
        match.move(choose(match.choices))
    elif card := match.question:
        match.answer(card.answer if choose([0, 1]) else None)
    else:
        match.roll()


def play(match, steps=100_000, seed=0):
    """Play some steps at random, stopping early at the end of the game."""
    choose = random.Random(seed).choice
    for _ in range(steps):
        if match.over:
            break
        step(match, choose)
    return match


@st.composite
def any_snakes_and_ladders(draw, tokens=None):
    size = draw(st.integers(5, 24))
    squares = st.integers(1, size)
    dice = [bw.Die(1), bw.Die(2), bw.Die(6), bw.Die(30), bw.Dice(2), bw.Cowries(3)]
    try:
        return bw.SnakesAndLadders(
            bw.Board(draw(st.dictionaries(squares, squares, max_size=4)), size=size),
            finish=draw(st.sampled_from(["exact", "bounce", "reach"])),
            die=draw(st.sampled_from(dice)),
            chain=draw(st.booleans()),
            tokens=tokens or draw(st.integers(1, 2)),
            short_game=draw(st.none() | squares),
            play_on=draw(st.booleans()),
        )
    except bw.RulesError:
        reject()


def choices_in(rules, seed, players=4, every=1):
    """Yield states from a random game in which a choice is due."""
    luck = random.Random(seed)
    state = rules.start(players)
    while not state.places:
        state = rules.after_throw(state, luck.choice(rules.die.scores))
        if state.choices:
            if luck.randrange(every) == 0:
                yield state
            state = rules.after_move(state, luck.choice(state.choices), state.score)


def any_ludo():
    flags = dict.fromkeys(("blockades", "capture_bonus", "home_bonus"), st.booleans())
    ways_out = st.sampled_from([(6,), (1, 6), (1,)])
    return st.builds(bw.Ludo, enter_on=ways_out, enter_at=st.integers(1, 7), **flags)


def first_work(**parts):
    """Return work as version 0.1 kept it."""
    empty = {
        "settings": {},
        "predictions": {},
        "revealed": [],
        "answers": {},
        "groups": {},
        "counts": {},
    }
    return json.dumps({"format": "boardwidgets-work", "version": 1, "seed": 1} | empty | parts)
