"""A made-up language brackets every sentence, so any that was missed stands out."""

import re
from gettext import NullTranslations
from html import unescape

import pytest

import boardwidgets as bw
from boardwidgets.language import _, in_language, ngettext
from boardwidgets.ui.page import Page, on_page

BRACKETED = re.compile("\u27e6[^\u27e6\u27e7]*\u27e7")
# A lesson's own words are in capitals here, because its translations come with the lesson.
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


class Brackets(NullTranslations):
    def gettext(self, message):
        return f"\u27e6{message}\u27e7"

    def ngettext(self, singular, plural, number):
        return self.gettext(super().ngettext(singular, plural, number))


def in_brackets(label):
    return label if label.isupper() else Brackets().gettext(label)


def untranslated(page):
    labels = (control.description for _panel, control in page.panel_controls())
    text = unescape(" ".join([page.words, *labels]))
    while BRACKETED.search(text):
        text = BRACKETED.sub("", text)
    return re.findall("[A-Za-z]*[a-z]+", text)


@pytest.mark.parametrize("name", WIDGETS)
def test_all_of_a_widgets_own_words_are_in_the_language_of_its_page(show, name):
    make, steps = WIDGETS[name]
    with on_page(Page(language=Brackets())):
        page = show(make=make)
        assert untranslated(page) == []
        for step in steps:
            if isinstance(step, dict):
                page.fill({in_brackets(label): typed for label, typed in step.items()})
            else:
                page.press(in_brackets(step))
            assert untranslated(page) == []
    assert "\u27e6" not in show(make=make).words


def test_a_blank_is_filled_as_it_is_and_a_number_chooses_the_plural():
    with in_language(Brackets()):
        assert _("Your vote: %(option)s", option="5% %(x)s") == "\u27e6Your vote: 5% %(x)s\u27e7"
    assert [ngettext("%(num)s hand", "%(num)s hands", n) for n in (1, 2)] == ["1 hand", "2 hands"]
