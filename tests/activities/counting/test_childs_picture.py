"""Each nickname has a picture of its own, which the child is shown and plays as."""

from pathlib import Path

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import Roster
from boardwidgets.templates import portrait_html
from boardwidgets.ui.device import Device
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
    assert portrait_html("rocket") in page.text("bw-who")
    choose(page, **{"Rocket's nickname": "Al"})
    assert tokens(page) == ["owl", "fox"]
    choose(page, **{"The computer": "Frog"})
    assert tokens(page) == ["owl", "frog"]
    choose(page, Players="The class and the teacher")
    assert tokens(page) == ["fox", "frog"]


def test_a_pair_choose_who_is_answering_by_picture(show):
    game = named(named(show(players="pair", make=bw.count_on), "<i>Jo"), "Al")
    page = show(make=bw.activity, shared=game.bridge.device.entries)
    keys = page.find(named="bw-groups")[0].items
    for key, token in zip(keys, tokens(game), strict=True):
        assert portrait_html(token) in key["html"]
    assert "<i>" not in keys[0]["html"] + page.text("bw-who")
