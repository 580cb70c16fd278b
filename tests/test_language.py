"""Every sentence goes through gettext, in the language of its own page."""

import pytest

import boardwidgets as bw
from boardwidgets.language import _, gettext, in_language, ngettext
from boardwidgets.phrases import listed, ordinal
from boardwidgets.templates import environment
from tests.pseudo_language import Brackets, on_bracketed_page, walk

WIDGETS = {
    "typed": (
        lambda: bw.question("HALF?", "1/2", because="YES"),
        ["Check", {"Your answer": "9"}, "Check", "Check", "Check", "Show me"],
    ),
    "tiles": (lambda: bw.question("WHICH?", "A", options=["A", "B"]), ["B", "A"]),
    "deck": (
        lambda: bw.quiz(bw.Deck([("ONE", 1), ("TWO", 2)])),
        [{"Your answer": "1"}, "Check", "Next question", {"Your answer": "2"}, "Check"],
    ),
    "prediction": (lambda: bw.predict("WHICH?", ["A", "B"], answer="A"), ["A", "Show the answer"]),
    "hands": (lambda: bw.vote("WHICH?", ["A", "B"]), [{"Before: A": 1}, {"After: B": 2}]),
    "explanation": (
        lambda: bw.explain("WHY?", words=["FAIR"]),
        ["I have finished", {"Your words": "FAIR"}, "I have finished"],
    ),
    "reveal": (lambda: bw.reveal("SHOW", "IT"), ["SHOW"]),
}


@pytest.mark.parametrize("name", WIDGETS)
def test_all_of_a_widgets_own_words_are_in_the_language_of_its_page(show, name):
    make, steps = WIDGETS[name]
    with on_bracketed_page():
        assert walk(show(make=make), steps) == []
    assert "\u27e6" not in show(make=make).words


def test_a_blank_is_filled_as_it_is_and_a_number_chooses_the_plural():
    with in_language(Brackets()):
        assert _("Your vote: %(option)s", option="5% %(x)s") == "\u27e6Your vote: 5% %(x)s\u27e7"
    assert [ngettext("%(num)s hand", "%(num)s hands", n) for n in (1, 2)] == ["1 hand", "2 hands"]


def test_looked_up_text_may_hold_a_per_cent_sign_or_markup_or_nothing():
    template = environment("boardwidgets.ui").from_string("{{ name | gettext }}")
    with in_language(Brackets()):
        assert [gettext("50% off"), gettext("")] == ["\u27e650% off\u27e7", ""]
        assert template.render(name="<b>5%") == "\u27e6&lt;b&gt;5%\u27e7"


def test_lists_and_places_translate_themselves():
    assert listed(range(1, 2000), "or", most=4) == "1, 2, 3 or 1,996 more"
    assert [listed([]), listed([7]), ordinal(2), ordinal(12)] == ["", "7", "2nd", "12th"]
    with in_language(Brackets()):
        assert listed("ABC") == "\u27e6A\u27e6, \u27e7B and C\u27e7"
        assert ordinal(2) == "\u27e62nd\u27e7"
