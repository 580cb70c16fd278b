"""A whole game, made here alone, gets a board, a form, saves and bots from one registration."""

from dataclasses import dataclass

import pytest

import boardwidgets as bw
from boardwidgets import catalogue
from boardwidgets.activities.tournament.model.table_codes import Fixture
from boardwidgets.drawing.layout import Layout
from boardwidgets.drawing.shapes import GOLD, Area, Path, Picture, box
from boardwidgets.engine import events
from boardwidgets.engine.options import Switch
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import with_token

LENGTH = 12


@dataclass(frozen=True, kw_only=True)
class Sprint(Rules):
    """Two tokens each run along one lane."""

    double: bool = Switch("Every throw counts double").default(False)

    kind, title = "sprint", "Sprint"
    fewest_players, most_players = 1, 4
    die, tokens, home = bw.Die(3), 2, LENGTH

    def movable(self, state, score):
        own = state.positions[state.turn]
        return tuple(own.index(at) for at in dict.fromkeys(own) if at < LENGTH)

    def after_move(self, state, token, score, log=None):
        start = state.positions[state.turn][token]
        end = min(LENGTH, start + score * (1 + self.double))
        if log is not None:
            log.append(events.Moved(state.turn, token, start, tuple(range(start + 1, end + 1))))
        return self.end_turn(state, with_token(state.positions, state.turn, token, end), log)

    def why_stuck(self, state, score):
        raise AssertionError("A token that is not home can always move")

    def check_positions(self, positions):
        pass


class Lane(Layout):
    width, height = 100 * (LENGTH + 1), 800

    def board(self):
        return Picture(
            self.width,
            self.height,
            [Path(box(self.area(0, 0, at).inset(4)), GOLD) for at in range(LENGTH + 1)],
        )

    def area(self, player, token, position):
        return Area(100 * position, 0, 100, 800)


@pytest.fixture(autouse=True)
def registered():
    catalogue.register(catalogue.Game(rules=Sprint, layout=lambda *_: Lane()))
    yield
    del catalogue.GAMES["sprint"]


def test_it_plays_with_a_bot_and_saves(tmp_path):
    match = bw.Match(Sprint(double=True), ["Asha", bw.Bot("hard")], seed=1)
    while not match.over:
        if match.bot_to_act:
            match.step_bot()
        else:
            match.move(match.choices[0]) if match.choices else match.roll()
    assert match.positions[match.winners[0]] == (LENGTH, LENGTH)
    match.save(tmp_path / "sprint.json")
    opened = bw.Match.load(tmp_path / "sprint.json")
    assert (opened.rules, opened.positions) == (Sprint(double=True), match.positions)
    assert match._repr_mimebundle_()["image/png"]


def test_it_is_on_the_form_with_its_house_rule_and_is_drawn(show):
    page = show()
    page.press("Sprint")
    page.fill({"Every throw counts double": True, "Token of player 2": "Easy bot"})
    page.press("Start")
    before = page.drawings
    page.press("Roll")
    assert page.widget.match.rules == Sprint(double=True)
    assert all(map(any, page.widget.match.positions))
    assert page.drawings > before


def test_table_codes_mean_what_they_did(show):
    assert Fixture.from_code("4P7-4Y8-CX2").rules == bw.Ludo(minutes=10)
    assert not show(make=bw.host_tournament).find(named="Sprint")
    with pytest.raises(bw.RulesError, match="cannot carry Sprint"):
        bw.host_tournament(Sprint())


def test_a_subclass_of_ludo_keeps_ludos_bots():
    class Ours(bw.Ludo):
        pass

    def after_a_while(rules):
        match = bw.Match(rules, [bw.Bot("hard"), bw.Bot("medium")], seed=3)
        for _ in range(80):
            match.step_bot()
        return match.positions

    assert after_a_while(Ours()) == after_a_while(bw.Ludo()) != bw.Match(bw.Ludo()).positions
