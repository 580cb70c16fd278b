"""The 36 tokens, which are also the pupils' pictures."""

import json
import zlib
from io import BytesIO
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import boardwidgets as bw
from boardwidgets.activities.dashboard import pictures
from boardwidgets.catalogue import game_of
from boardwidgets.drawing.animals import COLOURS, all_symbols, player_colours, portrait
from boardwidgets.drawing.png import to_png
from boardwidgets.drawing.shapes import INK, mixed, span
from boardwidgets.engine.players import ANIMALS, TOKENS
from boardwidgets.mark_book.members import Member
from boardwidgets.saving import saves

SAMPLES = Path(__file__).parents[1] / "samples"


def in_grey(token):
    image = Image.open(BytesIO(to_png(portrait(token), 32)))
    return np.asarray(image.convert("L"), dtype=float)


def test_a_class_of_36_has_a_picture_each_and_the_first_nine_keep_theirs():
    given = [Member("", "", badge).picture for badge in range(36)]
    assert len(set(given)) == pictures.PICTURE_COUNT == 36
    assert " ".join(given[:9]) == "fox owl frog lion rabbit mouse bear cat elephant"
    assert set(given) == set(COLOURS)


def test_past_36_a_colour_tells_pupils_apart():
    assert len({pictures.badge(Member("", "", badge)) for badge in range(200)}) == 200


def test_any_two_differ_when_they_are_small_and_have_no_colour():
    grey = {token: in_grey(token) for token in TOKENS}
    gaps = {(a, b): np.abs(grey[a] - grey[b]).mean() for a, b in combinations(TOKENS, 2)}
    assert [pair for pair, gap in gaps.items() if gap < 25] == []


@pytest.mark.parametrize("mood", [None, "happy", "sad"])
def test_every_token_fits_its_square(mood):
    reaches = {token: span(portrait(token, mood).shapes) for token in TOKENS}
    assert [token for token, (left, right) in reaches.items() if left < 0 or right > 100] == []


def test_any_picture_can_be_drawn_by_its_number_with_its_name():
    for number, token in enumerate(TOKENS):
        name, html = pictures.numbered_picture(number)
        assert name == token.title()
        assert html in pictures.badge(Member("", "", number))
        assert f'"#bw-{token}"' in pictures.numbered_picture(number, is_shared=True).html
        assert f'id="bw-{token}"' in all_symbols()


def test_all_the_pictures_together_are_light():
    assert len(all_symbols()) < 50_000
    assert len(zlib.compress(all_symbols().encode())) < 12_000


def test_players_whose_tokens_share_a_colour_are_given_different_ones():
    assert player_colours(ANIMALS) == [COLOURS[each] for each in ANIMALS]
    assert len(set(player_colours(["fox", "rocket", "fish", "strawberry", "ladybird", "owl"]))) == 6


@pytest.mark.parametrize(("rules", "darker"), [(bw.Ludo(), 0), (bw.Pachisi(), 0.55)])
def test_a_board_shows_those_colours(rules, darker):
    tokens = ["star", "bee", "duck", "lion"]
    layout = game_of(rules).layout(rules, [bw.Player(each, token=each) for each in tokens])
    drawn = [layout.board(), *(layout.looks(each)[0] for each in tokens)]
    fills = {shape.fill for picture in drawn for shape in picture.shapes}
    assert {mixed(colour, INK, darker) for colour in player_colours(tokens)} <= fills


def test_a_game_with_a_pupils_picture_opens_and_every_game_is_saved_as_version_3():
    match = bw.Match.load(SAMPLES / "v3-snakes.json")
    assert [each.token for each in match.players] == ["rocket", "bear"]
    assert match.positions == ((19,), (17,))
    assert json.loads(saves.to_text(match.record))["version"] == 3
    assert json.loads(saves.to_text(bw.Match(bw.Ludo()).record))["version"] == 3
