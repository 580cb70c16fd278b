"""An invented game's board is described, drawn and printed with no English left."""

import boardwidgets as bw
from boardwidgets.activities.play.model.board_describer import BoardDescriber, describe_board
from boardwidgets.catalogue import layout_for
from boardwidgets.drawing.rule_key import key_of
from boardwidgets.language import in_language
from boardwidgets.printing.pages import board_page
from tests.helpers import roll
from tests.panels import words_in
from tests.pseudo_language import Hashes, english_in

GAME = bw.SnakesAndLadders(
    bw.Board(size=20),
    squares={4: "miss a turn", 6: "wait for 5", 5: "swap", 11: "back 3"},
    die=[bw.Die(6), bw.Spinner([0, 1, 1, 5])],
    head_start=[0, 3],
    finish="reach",
)


def test_the_board_its_key_and_its_page_have_no_english():
    with in_language(Hashes()):
        match = roll(bw.Match(GAME), 6, 1)
        describers = [BoardDescriber(match, layout_for(GAME), seat) for seat in (0, 1)]
        said = [
            describe_board(match),
            *(describer.ahead() for describer in describers),
            *(describers[0].leap() for _ in range(8)),
            *(entry.words for entry in key_of(GAME)),
            words_in(board_page(GAME).partition("<body>")[2]),
        ]
        assert not english_in(" ".join(said))
