"""Names and formulas keep their order, and the marks that see to it go no further than the page."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardwidgets.bidi import right_to_left, unmarked, unmarked_document
from boardwidgets.drawing.png import still
from boardwidgets.drawing.shapes import Picture, Text, cut_short, letters_wide
from boardwidgets.drawing.svg import to_svg
from boardwidgets.language import ENGLISH, Language, _, in_language, joined
from boardwidgets.templates import environment
from boardwidgets.translations.catalogues import open_catalogue
from boardwidgets.ui.device import Device

ALI, OMAR, WORD = "علي", "عمر", "رمى"
UNTRANSLATED_ARABIC = Language(code="ar", direction="rtl")


def seen(text):
    """Show the marks: ⟦ begins left to right, ⟨ either way, and L or R counts as such a letter."""
    return text.translate({0x2066: "⟦", 0x2068: "⟨", 0x2069: "⟩", 0x200E: "L", 0x200F: "R"})


@pytest.mark.parametrize(
    "formula",
    [
        *("3 + 4 = 7", "1/6", "\u22122", "5 → 14", "50%", "2 1/3", "(1 + 2) \u00d7 3"),
        *(
            "P(X ≤ 4) = 0.5",
            "3 + ? = 10",
            "3 + ___ = t[4]",
            "H<sub>0</sub>",
            "https://a.org/b/",
            "Run All Cells",
            "max(moves, key=lambda move: move.start)",
        ),
    ],
)
def test_a_formula_is_kept_in_one_piece(formula):
    assert seen(right_to_left(f"{WORD} ({formula} و{formula}).")) == (
        f"{WORD} (⟦{formula}⟩ و⟦{formula}⟩)."
    )


def test_so_is_one_that_is_made_of_blanks():
    marked = right_to_left(f"%(name)s {WORD} %(a)s + %(b)s، %(share)s%%")
    assert seen(marked) == f"R⟨%(name)s⟩ {WORD} ⟦⟨%(a)s⟩ + ⟨%(b)s⟩⟩، ⟦⟨%(share)s⟩%%⟩"


@pytest.mark.parametrize(
    "markup",
    ["$x + 1$", "`a - b`", "[](a/b.html)", '<a href="%(to)s">', "{{ blank() }}", "&nbsp;", "\n1. "],
)
def test_markup_is_left_alone(markup):
    assert right_to_left(f"{WORD} {markup} {WORD}") == f"{WORD} {markup} {WORD}"


@given(st.lists(st.sampled_from([WORD, *"1a+-/ ()*$`<>\n.%", "%(x)s", "P("])).map("".join))
def test_marking_adds_only_marks_and_closes_each(sentence):
    marked = right_to_left(sentence)
    assert unmarked(marked) == sentence
    assert seen(marked).count("⟩") == seen(marked).count("⟦") + seen(marked).count("⟨")


@pytest.mark.parametrize(("code", "expected"), [("ar", "R⟨Ben⟩ {}"), ("hi", "Ben {}")])
def test_a_catalogue_has_marks_if_its_language_runs_from_the_right(tmp_path, code, expected):
    word = {"ar": WORD, "hi": "जीता"}[code]
    header = f'msgid ""\nmsgstr "Language: {code}\\nContent-Type: text/plain; charset=utf-8\\n"\n'
    file = tmp_path / "own.po"
    file.write_text(f'{header}\nmsgid "%(name)s won"\nmsgstr "%(name)s {word}"\n', "utf-8")
    translated = open_catalogue(file).gettext("%(name)s won") % {"name": "Ben"}
    assert seen(translated) == expected.format(word)


def in_a_template(sentence, **blanks):
    source = "{{ _(sentence, **blanks) }}"
    return environment("boardwidgets.ui").from_string(source).render(locals())


@pytest.mark.parametrize("fill", [_, in_a_template])
def test_only_a_name_that_runs_the_other_way_is_marked_in_english(fill):
    assert fill("%(name)s: %(score)s.", name="Zoë", score=6) == "Zoë: 6."
    assert seen(fill("%(name)s: %(score)s.", name=ALI, score=6)) == f"L⟨{ALI}⟩: 6."
    with in_language(UNTRANSLATED_ARABIC):
        assert seen(fill("%(name)s won!", name="Ben")) == "⟦Ben won!⟩"


def test_a_marked_name_is_still_only_text_in_a_template():
    html = in_a_template("<b>%(name)s</b>", name=f"<i>{ALI}")
    assert unmarked(html) == f"<b>&lt;i&gt;{ALI}</b>"


def test_a_list_follows_its_page():
    assert joined(", ", ["Asha", "Ben"]) == "Asha, Ben"
    assert seen(joined(", ", [ALI, OMAR])) == f"L⟨{ALI}⟩, L⟨{OMAR}⟩"
    with in_language(UNTRANSLATED_ARABIC):
        assert seen(joined(", ", ["1", "2"])) == "R⟨1⟩, R⟨2⟩"


def test_no_mark_is_kept_downloaded_or_spoken():
    device, words = Device(), _("%(name)s won", name=ALI)
    device.put("work", json.dumps([words]))
    device.download(f"{words}.csv", words)
    device.speak(words)
    kept, downloaded, spoken = device.requests
    assert json.loads(kept["text"]) == [f"{ALI} won"]
    assert downloaded["name"] == f"{ALI} won.csv"
    assert downloaded["text"] == spoken["words"] == f"{ALI} won"


def test_code_that_spells_a_mark_is_kept_as_it_was_typed():
    document = json.dumps(r'print("\u2069")')
    assert unmarked_document(document) == document


def test_a_label_is_measured_and_cut_by_whole_letters():
    assert letters_wide("कुसुम") == 3
    assert cut_short("कुसुम", 3) == "कुसुम"
    assert cut_short("मीनाक्षी", 4) == "मी…"
    assert cut_short("Christopher", 6) == "Chris…"


def test_arabic_words_keep_their_direction_in_a_picture():
    assert f">⟨6 {WORD}.⟩<" in seen(to_svg(Picture(9, 9, [Text(0, 0, f"6 {WORD}.", 5)])))


@pytest.mark.parametrize(
    ("language", "words", "kind"),
    [
        (ENGLISH, "Kṛṣṇa", "image/png"),
        (ENGLISH, ALI, "image/svg+xml"),
        (ENGLISH, "२७", "image/svg+xml"),
        (Language(code="es"), "año", "image/svg+xml"),
    ],
)
def test_a_still_leaves_other_scripts_to_the_browser(language, words, kind):
    with in_language(language):
        assert list(still(Picture(9, 9, [Text(4, 4, words, 5)]), 20)) == [kind]
