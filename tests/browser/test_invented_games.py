"""An invented game's animations, in JupyterLab."""

import pytest
from playwright.sync_api import expect

GAME = """
rules = bw.SnakesAndLadders(
    bw.Board(size=12, columns=4),
    squares={2: "swap", 5: "miss a turn", 7: "wait for 1"},
    die=[bw.Spinner([1, 1]), bw.Die(1)],
    head_start=[1, 4],
    colours="night",
)
bw.play(rules)"""
DIE = "root => root.querySelector('.bw-die').toDataURL()"


@pytest.mark.slow
def test_animations_end_on_the_same_picture_as_a_game_with_none(run):
    boards = [run(GAME, still=still).board() for still in (False, True)]
    for said in ("Swap places!", "On to 3.", "Fox must miss a turn!"):
        for board in boards:
            board.step()
            expect(board.message).to_contain_text(said)
    moving, still = boards
    assert moving.pixels() == still.pixels()
    assert moving.root.evaluate(DIE) == still.root.evaluate(DIE)
    still.button("Rules").click()
    expect(still.root.get_by_role("group", name="The rules of this game")).to_be_focused()
    assert still.faults() == []
