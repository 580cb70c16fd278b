"""What the designer and Make a game kept, when they were two widgets, opens in the workshop."""

import json
from dataclasses import replace
from hashlib import sha256

import boardwidgets as bw
from boardwidgets.saving.game_files import MadeGame
from tests.test_released_storage import KEPT, KEPT_BY_0_2, bare

CLASSIC = bw.Board.named("classic")


def sample(kept, code):
    storage = next(each["storage"] for each in kept["widgets"] if each["code"] == code)
    return {bare(key): text for key, text in storage.items()}


def test_the_designers_boards_prediction_and_game_in_play_open(show, run_cell):
    for at, kept in enumerate((KEPT, KEPT_BY_0_2)):
        run_cell("/school/ours.ipynb", "sample")
        page = show(make=bw.designer, shared=sample(kept, "bw.designer()"), browser=str(at))
        assert page.shell.model.work.predictions == {"mean": 40}
        assert "Average: 38.05 turns, was 39.23." in page.words
        page.press("Try it")
        game = page.widget.children[1]
        assert any(key in page.bridge.device.entries for key in game.work_store.watched[1:])
        page.press("Back to making it")
        page.press("Undo")
        assert page.shell.model.draft.rules.board == CLASSIC


def test_the_makers_game_settings_undo_and_game_in_play_open(show, run_cell):
    run_cell("/school/ours.ipynb", "sample")
    ((key, text),) = sample(KEPT_BY_0_2, "bw.make_a_game()").items()
    document = json.loads(text)
    rules = bw.SnakesAndLadders(bw.Board.named("gentle-30"))
    sevens = MadeGame("Sevens", replace(rules, deck=bw.Deck.named("times-7")))
    document["work"] |= {"game": sevens.text, "earlier": [document["work"]["game"]]}
    document["work"] |= {"step": "Share", "per_cent_right": 50, "minutes": 20, "is_trying": True}
    page = show(make=bw.make_a_game, shared={key: json.dumps(document)})
    work = page.shell.model.work
    assert (work.tab, work.players, work.per_cent_right, work.minutes) == ("share", 4, 50, 20)
    assert page.shell.model.draft.game == sevens
    trial = page.shell.slot.within(sha256(sevens.text.encode()).hexdigest()[:3])
    assert page.widget.children[1].slot == trial
    page.press("Back to making it")
    page.press("Undo")
    assert page.shell.model.draft.game == ("Our game", rules)


def test_a_designers_moksha_patam_board_stays_one(show):
    board = bw.Board(bw.GyanChaupar().board.jumps, size=72, labels={10: "sharing"})
    work = {"seed": 1, "predictions": {}, "revealed": [], "board_codes": [board.code]}
    stored = {"format": "boardwidgets-work", "version": 2, "kind": "designer", "work": work}
    page = show(bw.GyanChaupar(), challenge=None, make=bw.designer, stored=json.dumps(stored))
    assert page.shell.model.draft.rules == bw.GyanChaupar(board)
