"""What a pupil might well type either works, or says what to type."""

import pytest

import boardwidgets as bw

BOARD = bw.Board({3: 12}, size=20)


def test_a_board_does_wherever_rules_do():
    rules = bw.SnakesAndLadders(BOARD)
    assert bw.analyse(BOARD).rules == bw.simulate(BOARD, 5).rules == bw.Match(BOARD).rules == rules


def test_slips_whose_meaning_is_plain_work():
    assert bw.play(bw.Ludo).match.rules == bw.Ludo()
    assert bw.Board({"3": "12"}, size=20) == BOARD
    assert bw.simulate(BOARD, games=1e3).games == 1000


@pytest.mark.parametrize(
    ("slip", "kind", "advice"),
    [
        (lambda: bw.Ludo(blockade=True), TypeError, "Did you mean blockades?"),
        (lambda: bw.Ludo(4), TypeError, "The options are play_on, .*enter_at"),
        (lambda: bw.Die(side=4), TypeError, "Did you mean sides?"),
        (lambda: bw.analyze, AttributeError, "Did you mean analyse?"),
        (lambda: bw.ludo, AttributeError, "Did you mean Ludo?"),
        (lambda: bw.simulate(BOARD, games="100"), bw.RulesError, "Leave out the quotes"),
    ],
)
def test_other_slips_say_what_to_type_with_no_traceback(slip, kind, advice):
    with pytest.raises(kind, match=advice) as refusal:
        slip()
    assert refusal.value._render_traceback_() == [str(refusal.value)]


def test_a_pupils_subclass_keeps_its_own_arguments():
    class Quick(bw.Ludo):
        def __init__(self, speed, **options):
            super().__init__(enter_at=speed, **options)

    assert Quick(3, blockades=True).enter_at == 3


@pytest.mark.parametrize(
    ("rules", "games"),
    [(bw.Pachisi(), 80_000), (bw.Pachisi(mouth_up=0.2, throws="herklots-1832"), 10_000)],
)
def test_a_run_of_many_minutes_is_refused(rules, games):
    with pytest.raises(bw.RulesError, match="would take too long"):
        bw.simulate(rules, games, players=4)
