"""Each activity's behaviour, with no widget anywhere."""

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model.count_on import CountOn
from boardwidgets.activities.counting.model.game import Choices, CountingGame
from boardwidgets.activities.counting.model.practice import Practice
from boardwidgets.activities.counting.model.rounds import GO
from boardwidgets.activities.counting.model.stages import rules_for
from boardwidgets.activities.history.entries import ENTRIES
from boardwidgets.activities.history.model import Timeline
from boardwidgets.activities.kit.model.cards import Prediction, Vote
from boardwidgets.activities.labs.model.heat_map import HeatMap
from boardwidgets.activities.tournament.model.hosting import Hosting
from boardwidgets.errors import NeedsYesError


def again(model, fresh):
    fresh.restore(model.to_text())
    return fresh


def test_a_count_is_spoken_cued_and_kept():
    def new():
        return CountOn(CountingGame.new(rules_for("hundred"), Choices("alone")), None)

    model = new()
    model.start(model.work.rules, [41], next_roll=2)
    model.tap_die()
    model.tap_square(42)
    assert model.device.requests[-1]["words"] == "forty-two"
    assert again(model, new()).work.positions == ((42,),)
    model.tap_square(43)
    model.cue.action()
    assert (model.work.turn, model.match.positions) == (None, ((43,),))


def test_a_round_waits_for_its_child():
    model = Practice("find", 10, 1)
    model.roster.add(["Al", "Jo"])
    model.choose_child("Al")
    model.tap(GO)
    model.answer(task := model.task(), task.answer)
    model.choose_child("Jo")
    assert model.answers == []
    model.choose_child("Al")
    assert model.answers == [task.answer]


def test_hosting_asks_before_it_deals_again():
    model = Hosting(bw.Ludo())
    model.work.entries.names = "Asha\nBen\nCy"
    model.deal()
    code = model.work.contest.rounds[0][0].fixture.code
    with pytest.raises(NeedsYesError) as asked:
        model.desk.deal_again(model.desk.deal_id)
    assert again(model, Hosting(bw.Ludo())).work.contest.rounds[0][0].fixture.code == code
    asked.value.then()
    assert model.work.contest.rounds[0][0].fixture.code != code


def test_an_answer_is_kept_by_its_place_and_not_its_words():
    model = Prediction("Which?", ["Red", "Blue"])
    model.record("Blue")
    assert again(model, Prediction("Which one?", ["Scarlet", "Navy"])).message.endswith("Navy")
    with pytest.raises(bw.SaveError, match="another kind of widget"):
        again(model, Vote("Which?", ["Red", "Blue"]))


def test_a_lab_shows_nothing_until_there_is_a_prediction():
    model = HeatMap(bw.SnakesAndLadders(), 1)
    model.refresh()
    assert not model.chances
    model.work.predictions["square"] = 6
    model.refresh()
    assert sum(model.chances.values()) == pytest.approx(1)


def test_the_timeline_keeps_an_entry_by_its_id():
    model = Timeline()
    model.choose(ENTRIES[2].id)
    assert (model.work.entry, again(model, Timeline()).chosen) == (ENTRIES[2].id, ENTRIES[2])
