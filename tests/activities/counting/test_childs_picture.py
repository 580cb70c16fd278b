"""Each nickname has a picture of its own, which the child is shown and plays as."""

from pathlib import Path

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import Roster
from boardwidgets.templates import portrait_html
from boardwidgets.ui.device import Device
from boardwidgets.ui.panel import Panel
from tests.activities.counting.test_screens import choose, named

SAMPLE = Path(__file__).parents[2] / "samples" / "v2-pictures.json"


def children(*nicknames):
    return {f"counting/pupil/{name}": CountingRecord().to_text() for name in nicknames}


def tokens(page):
    return [player.token for player in page.widget.match.players]


@pytest.mark.parametrize("kept", ["", "{", SAMPLE.read_text().replace("rocket", "dragon")])
def test_a_childs_picture_stays_as_others_come_and_go(kept):
    roster = Roster(Device(entries=children("Jo", "Kit") | {"counting/pictures": kept}))
    kits = roster.pictures["Kit"]
    roster.erase("Jo")
    roster.add([f"Child {number}" for number in range(35)])
    assert roster.pictures["Kit"] == kits
    assert len(set(roster.pictures.values())) == 36


def test_a_child_plays_as_their_picture_and_the_computer_gives_way(show):
    shared = children("Jo", "Al") | {"counting/pictures": SAMPLE.read_text()}
    page = show(make=bw.count_on, shared=shared)
    choose(page, **{"Fox's nickname": "Jo"})
    assert tokens(page) == ["rocket", "owl"]
    assert "Rocket's turn" in page.widget.model.message
    assert f"{portrait_html('rocket')}<bdi>Jo<" in page.html
    choose(page, **{"Rocket's nickname": "Al"})
    assert tokens(page) == ["owl", "fox"]
    choose(page, **{"The computer": "Frog"})
    assert tokens(page) == ["owl", "frog"]
    choose(page, Players="The class and the teacher")
    assert tokens(page) == ["fox", "frog"]


def test_a_pair_choose_who_is_answering_by_picture(show):
    game = named(named(show(players="pair", make=bw.count_on), "<i>Jo"), "Al")
    page = show(make=bw.activity, shared=game.bridge.device.entries)
    (seats,) = (each.html for each in page.find(Panel) if "bw-whose-go" in each.html)
    for name, token in zip(("&lt;i&gt;Jo", "Al"), tokens(game), strict=True):
        assert f"{portrait_html(token)}<bdi>{name}<" in seats
    assert "<i>Jo" not in page.html
