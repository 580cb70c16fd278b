from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

from boardwidgets.errors import SaveError
from boardwidgets.files import pictures
from boardwidgets.files.pictures import clean_picture, rewritten
from tests.photographs import SECRET, photograph, red_corners, written

SMALL_JPEG = photograph(40, 30, orientation=1)
SMALL_PNG = written(Image.linear_gradient("L").resize((20, 10)), "PNG")


@pytest.fixture
def no_pillow(monkeypatch):
    monkeypatch.setattr(pictures, "find_spec", lambda _name: None)


def test_a_phones_photograph_ends_up_small_upright_and_with_no_location():
    picture = clean_picture(photograph())
    assert (picture.width, picture.height) == (960, 1280)
    assert red_corners(picture.data) == ["top right"]
    assert SECRET.encode() not in picture.data
    assert not Image.open(BytesIO(picture.data)).getexif()
    assert clean_picture(picture.data) == picture


@pytest.mark.parametrize(
    ("orientation", "corner"), [(1, "top left"), (3, "bottom right"), (8, "bottom left")]
)
def test_a_small_photograph_is_turned_upright_too(orientation, corner):
    assert red_corners(clean_picture(photograph(60, 30, orientation)).data) == [corner]


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_loses_all_but_its_pixels_without_pillow(no_pillow, progressive):
    given = photograph(300, 200, orientation=1, progressive=progressive)
    data = clean_picture(given).data
    assert SECRET.encode() not in data
    assert Image.open(BytesIO(data)).tobytes() == Image.open(BytesIO(given)).tobytes()


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
def test_a_png_loses_all_but_its_pixels_without_pillow(no_pillow, mode):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Place", SECRET)
    original = Image.linear_gradient("L").resize((21, 10)).convert(mode)
    picture = clean_picture(written(original, "PNG", pnginfo=notes) + SECRET.encode())
    assert SECRET.encode() not in picture.data
    assert picture.name.endswith(".png")
    assert Image.open(BytesIO(picture.data)).tobytes() == original.tobytes()


def test_what_is_clear_in_a_big_picture_becomes_white():
    picture = clean_picture(written(Image.new("RGBA", (2000, 20)), "PNG"))
    assert Image.open(BytesIO(picture.data)).getpixel((5, 5)) == (255, 255, 255)


def test_heic_is_named_from_its_first_bytes():
    with pytest.raises(SaveError, match=r"HEIC photograph.*JPEG"):
        clean_picture(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")


@pytest.mark.parametrize(
    "data",
    [b"", b"%PDF-1.7", b"<svg onload='x()'/>", SMALL_JPEG[:32], SMALL_PNG[:50]],
    ids=["empty", "pdf", "svg", "cut jpeg", "cut png"],
)
def test_anything_else_is_refused(data):
    with pytest.raises(SaveError, match="not a picture that can be read"):
        clean_picture(data)


def test_too_many_pixels_are_never_decoded():
    with pytest.raises(SaveError, match="not a picture that can be read"):
        clean_picture(written(Image.new("1", (8000, 8000)), "PNG"))


@given(st.sampled_from([SMALL_JPEG, SMALL_PNG]), st.integers(0, 800), st.binary(max_size=4))
def test_a_damaged_picture_is_turned_down_or_comes_out_settled(data, at, damage):
    at %= len(data)
    picture = rewritten(data[:at] + damage + data[at + 2 :])
    assert picture is None or rewritten(picture.data) == picture
