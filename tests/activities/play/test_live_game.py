import boardwidgets as bw
from boardwidgets.activities.play.model.live_game import LiveGame, Roll
from boardwidgets.engine.state import Bell, Decline, Move


def test_an_action_says_who_asks_and_against_which_position():
    game = LiveGame(bw.Match(bw.SnakesAndLadders(), ["Asha", "Ben"], first=0))
    assert not game.act(Roll(2), [1], game.position)
    assert game.act(Roll(2), [0], seen := game.position)
    assert not game.act(Roll(3), [0, 1], seen)
    assert game.match.positions == ((2,), (0,))


def test_two_screens_share_one_game_one_bot_and_one_clock(show):
    match = bw.Match(bw.SnakesAndLadders(minutes=10), ["Asha", bw.Bot("easy")], seed=1, first=0)
    one, other = show(match), show(match)
    one.press("Roll", 20)
    other.press("Roll", 20)
    assert match.record.now.throws == (2, 2)
    assert one.text() == other.text()
    assert 559 < match.record.seconds_left < 566


def test_steps_of_different_kinds_are_never_equal():
    assert len({Move(0), Move(1), Decline(), Bell(), bw.Die(6).throw(lambda: 0)}) == 5
