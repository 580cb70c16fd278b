"""Games of every kind are narrated, described, drawn and printed with no English left."""

from dataclasses import replace

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets import narration
from boardwidgets.activities.kit.model import worksheets
from boardwidgets.catalogue import GAMES, layout_for
from boardwidgets.drawing.ahead import squares_ahead
from boardwidgets.drawing.maths_text import spoken
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.options import Amount, in_words, options_of
from boardwidgets.engine.players import LEVELS
from boardwidgets.language import in_language
from boardwidgets.printing.pages import board_page
from boardwidgets.saving import saves
from boardwidgets.ui.canvas import CanvasGroup
from boardwidgets.ui.page import Page, on_page
from tests.helpers import NAMES, match_at, roll
from tests.pseudo_language import Hashes, english_in, in_brackets, on_bracketed_page

DECK = bw.Deck([("1 + 1", 2, [3], "ADD"), ("2 + 2", ["4", "FOUR"])])
EVERY_GAME = pytest.mark.parametrize("kind", GAMES)


@pytest.fixture(autouse=True)
def hashes(page_context):
    with in_language(Hashes()):
        yield


def offered_by(option):
    return [None, 1, 12] if isinstance(option, Amount) else option.values


@st.composite
def any_rules(draw, kind):
    """Draw from what the set-up form offers, but with questions that have no words."""
    game = GAMES[kind].rules
    chosen = {}
    for name, option in options_of(game).items():
        chosen[name] = draw(st.sampled_from([None, DECK] if name == "deck" else offered_by(option)))
    try:
        return game(**chosen)
    except bw.RulesError:
        reject()


def any_match(rules, chance):
    everyone = [
        "Fox",
        "ASHA",
        bw.Team("Team Lion", ["BEN", "CY"], token="lion"),
        *map(bw.Bot, LEVELS),
    ]
    players = chance.sample(everyone, chance.randint(rules.fewest_players, rules.most_players))
    return bw.Match(rules, players, seed=chance.randrange(10**6))


def take_a_step(match, chance):
    if match.rules.timed and match.seconds_left and chance.random() < 0.03:
        match.time_up()
    elif match.question:
        match.answer(chance.choice([match.question.answer, "9", None]))
    elif match.choices and match.rules.may_decline and chance.random() < 0.1:
        match.decline()
    elif match.choices:
        match.move(chance.choice(match.choices))
    else:
        match.roll(chance.choice(match.rules.die.scores))


def all_that_is_said_of_a_game(rules, chance):
    match = any_match(rules, chance)
    said = in_words(rules)
    while not match.over and len(match.record.history) < 500:
        take_a_step(match, chance)
        said.append(narration.standing(rules, match.positions[0], match.over))
    said += [snapshot.message for snapshot in match.replay()]
    return " ".join([*said, narration.describe_positions(match.record)])


@EVERY_GAME
@settings(max_examples=15)
@given(data=st.data(), chance=st.randoms(use_true_random=True))
def test_a_game_under_any_mix_of_house_rules_is_told_with_no_english(kind, data, chance):
    assert english_in(all_that_is_said_of_a_game(data.draw(any_rules(kind)), chance)) == []


@pytest.mark.parametrize("finish", ["exact", "bounce", "reach"])
def test_every_way_to_finish_is_told_with_no_english(finish):
    match = roll(match_at(bw.SnakesAndLadders(finish=finish), 97, 0), 5)
    assert english_in(match.message) == []


@EVERY_GAME
def test_every_answer_of_every_house_rule_has_no_english(kind):
    options = options_of(GAMES[kind].rules).values()
    said = [option.answer(value) for option in options for value in offered_by(option)]
    assert english_in(" ".join(said)) == []


@EVERY_GAME
def test_every_square_and_every_picture_of_a_board_has_no_english(kind):
    rules = GAMES[kind].rules()
    layout = layout_for(rules, bw.Match(rules, NAMES[:4]).players)
    said = [narration.whereabouts(rules, at) for at in range(rules.home + 1)]
    said += [to_svg(layout.worded(each).board()) for each in layout.wordings or [""]]
    said.append(board_page(rules))
    if race := as_race(rules):
        said.append(narration.describe_jumps(race))
        said += [narration.describe_longest(race, *jump) for jump in race.jumps.items()]
        said += [narration.describe_square(race, at) for at in range(1, race.last + 1)]
        for square in (0, 12, race.home):
            picture, words = squares_ahead(race, square)
            said += [to_svg(picture), words]
    assert english_in(" ".join(said)) == []


def test_printed_cards_and_spoken_sums_have_no_english():
    assert english_in(board_page(bw.SnakesAndLadders(deck=DECK, every_turn=True))) == []
    assert english_in(spoken("1/2 + ? = 3 x 4 - 1 \u00f7 2")) == []


@pytest.mark.parametrize("rivals", [[7], [1], [4, 7]])
def test_the_working_of_a_tokens_danger_has_no_english(rivals):
    rules = bw.Ludo()
    state = rules.start(2, positions=((36, 0, 0, 0), (*rivals, 0, 0, 0)[:4]))
    working = GAMES["ludo"].danger_working(rules, state, 0, 0, ["ASHA", "BEN"])
    assert "BEN" in working.words
    assert english_in(working.words) == []


def refusal_of(action):
    with pytest.raises(ValueError, match="#") as refusal:
        action()
    return refusal.value.plain_words


def test_a_step_or_a_board_is_refused_with_no_english():
    choosing = roll(match_at(bw.Ludo(), (10, 20, 0, 0), 0), 3)
    fresh = bw.Match(bw.Ludo())
    trap = dict.fromkeys(range(4, 10), 1)
    actions = [
        choosing.roll,
        choosing.decline,
        lambda: choosing.move(2),
        fresh.undo,
        fresh.advice,
        fresh.time_up,
        lambda: fresh.move(0),
        lambda: fresh.roll(9),
        lambda: fresh.answer(1),
        lambda: bw.Match(bw.Ludo(), NAMES),
        lambda: bw.Match(bw.Ludo(), ["", "BEN"]),
        lambda: bw.Match(bw.Ludo(), [bw.Player(name, token="owl") for name in "AB"]),
        lambda: bw.Board({3: 7, 7: 3}),
        lambda: bw.Board({3: 700}),
        lambda: bw.SnakesAndLadders(bw.Board(trap, size=12)),
        lambda: bw.SnakesAndLadders(bw.Board(size=12), die=bw.Dice(2)),
        lambda: bw.SnakesAndLadders(count_from="X"),
        lambda: bw.GyanChaupar(bw.Board(size=72)),
    ]
    assert english_in(" ".join(map(refusal_of, actions))) == []


def test_names_that_we_choose_are_shown_translated_but_stored_as_they_were():
    match = bw.Match(bw.Ludo(), ["Fox", bw.Bot("hard"), bw.Bot("random"), "Asha"])
    stored = saves.from_text(saves.to_text(match.record)).players
    assert [each.name for each in stored] == ["Fox", "Tembo", "Random owl", "Asha"]
    assert [each.shown_name for each in stored] == ["###", "#####", "###### ###", "Asha"]
    assert replace(stored[0], token="owl").shown_name == "Fox"


def test_a_picture_is_remembered_for_each_language():
    painted = []

    def paint():
        layer = CanvasGroup().layer(100, 100)
        layer.replace_as_before("a board with words", lambda: painted.append(True) or [])

    paint()
    paint()
    with in_language(Hashes()):
        paint()
    assert len(painted) == 2


@pytest.mark.parametrize("name", ["hosts-page", "board-ten", "board-thirty", "board-hundred"])
def test_a_sheet_of_our_own_is_printed_with_no_english(name):
    assert english_in(worksheets.page(name)) == []
    assert english_in(worksheets.labelled([name])[0][0]) == []


def test_a_clock_that_another_page_starts_keeps_its_own_language(show):
    match = bw.Match(bw.SnakesAndLadders(minutes=5), ["ASHA", "BEN"])
    with on_bracketed_page():
        bracketed = show(match)
    with on_page(Page()):
        english = show(match)
        english.press("Start clock", then=0)
    assert english.find(named="Pause")
    assert bracketed.find(named=in_brackets("Pause"))
