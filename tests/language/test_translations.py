"""The catalogues that we ship, and what becomes of a line that cannot be used."""

import re
import shutil
from collections import Counter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from hypothesis import given
from hypothesis import strategies as st

from boardwidgets.bidi import unmarked
from boardwidgets.cli import main, translating
from boardwidgets.errors import SaveError
from boardwidgets.language import ENGLISH, Language, _, in_language, ngettext, pgettext
from boardwidgets.templates import environment
from boardwidgets.translations import languages as finder
from boardwidgets.translations import phrasebook
from boardwidgets.translations.catalogues import open_catalogue
from boardwidgets.translations.faults import forms, unusable_lines
from boardwidgets.translations.languages import best_code, languages, open_language
from boardwidgets.translations.updating import save, updated
from tests.panels import elements_in

COMPLETE = {"ar", "es", "hi"}  # as the manual says
OTHERS = sorted(languages().keys() - {"en"})


@pytest.fixture(scope="module")
def up_to_date():
    """Return every file as `boardwidgets translate` would leave it."""
    return dict(translating.updated_catalogues())


def files_of(code, catalogues):
    return {
        file: each for file, each in catalogues.items() if code in (file.stem, file.parent.name)
    }


@pytest.mark.parametrize("code", OTHERS)
def test_no_line_is_missing_or_outdated(code, up_to_date):
    files = files_of(code, up_to_date)
    assert len(files) > 20
    lines = [f"{file}: {line}" for file, each in files.items() for line in unusable_lines(each)]
    if lines and code not in COMPLETE:
        pytest.xfail("\n".join(lines))
    assert not lines, "Run `boardwidgets translate`, and translate:\n" + "\n".join(lines)


def figures(text):
    return Counter(re.findall(r"\d+", re.sub(r"(?<=\d)[,\s](?=\d{3}\b)", "", text)))


@pytest.mark.parametrize("code", OTHERS)
def test_a_sentence_keeps_its_figures(code, up_to_date):
    changed = [
        (message.id, message.string)
        for message in up_to_date[finder.FOLDER / code / finder.SENTENCES]
        if message.id and not message.fuzzy and (translated := forms(message.string)[-1])
        # A place, such as 1st, may be a word.
        if figures(translated) != figures(forms(message.id)[-1])
        and not re.fullmatch(r"\d(st|nd|rd|th)", str(message.id))
    ]
    assert changed == []


def test_arabic_has_six_plurals():
    with (finder.FOLDER / "ar" / finder.SENTENCES).open("rb") as file:
        line = read_po(file)["%(num)s square"]
    counts = 0, 1, 2, 103, 11, 100
    with in_language(open_language("ar")):
        said = [unmarked(ngettext(*line.id, count)) for count in counts]
    assert said == [form % {"num": count} for form, count in zip(line.string, counts, strict=True)]
    assert len(set(line.string)) >= 5


def catalogue_with(folder, english, translated, **details):
    catalogue = Catalog(locale="fr", fuzzy=False)
    catalogue.add(english, translated, **details)
    save(folder / "fr.po", catalogue)
    return open_catalogue(folder / "fr.po")


@pytest.mark.parametrize(
    ("translated", "flags"),
    [
        ("", []),
        ("%(name)s gagne", ["fuzzy"]),
        ("%(nom)s gagne", []),
        ("Il gagne", []),
        ("%(name)s gagne à 100% sûr", []),
        ("%(name)s <script>gagne", []),
    ],
)
def test_a_line_that_is_missing_outdated_or_broken_stays_english(tmp_path, translated, flags):
    catalogue = catalogue_with(tmp_path, "%(name)s wins!", translated, flags=flags)
    assert catalogue.gettext("%(name)s wins!") == "%(name)s wins!"


@given(
    st.lists(st.sampled_from(["%", "%%", "%(name)s", "%(name)", "(", "s", "d", " "]), max_size=6)
)
def test_no_translation_can_raise_an_error(tmp_path_factory, pieces):
    catalogue = catalogue_with(tmp_path_factory.mktemp("fr"), "%(name)s wins!", "".join(pieces))
    assert "Asha" in catalogue.gettext("%(name)s wins!") % {"name": "Asha"}


def test_each_sense_of_one_english_line_has_its_own_translation(tmp_path):
    catalogue = Catalog(locale="fr", fuzzy=False)
    catalogue.add("Start", "Départ")
    catalogue.add("Start", "Commencer", context="button")
    catalogue.add("Mark", "Indiquer", context="button")
    save(tmp_path / "fr.po", catalogue)
    french = Language("fr")
    french.add_fallback(open_catalogue(tmp_path / "fr.po"))
    template = environment("boardwidgets.ui").from_string('{{ pgettext("button", "Start") }}')
    with in_language(french):
        assert [_("Start"), pgettext("button", "Start")] == ["Départ", "Commencer"]
        assert template.render() == "Commencer"
        assert pgettext("another sense", "Start") == "Start"
        assert phrasebook.translated("Mark") == "Mark"
        assert list(phrasebook.english_for(["Départ", "Commencer"])) == ["Start", "Start"]


def test_a_line_whose_english_changes_is_kept_for_its_translator_and_listed(tmp_path):
    catalogue_with(tmp_path, "Roll the die now.", "Lance le dé.")
    english = Catalog()
    english.add("Roll the dice now.")
    catalogue = updated(tmp_path / "fr.po", "fr", english)
    assert catalogue["Roll the dice now."].string == "Lance le dé."
    assert unusable_lines(catalogue) == ["outdated: Roll the dice now."]


@pytest.fixture
def folder_of_languages(tmp_path, monkeypatch):
    monkeypatch.setattr(finder, "FOLDER", tmp_path)
    languages.cache_clear()
    yield tmp_path
    languages.cache_clear()
    open_language.cache_clear()


def test_adding_a_language_is_adding_its_file(folder_of_languages):
    catalogue_with(folder_of_languages / "fr", "Start", "Commencer")
    shutil.move(folder_of_languages / "fr/fr.po", folder_of_languages / "fr" / finder.SENTENCES)
    french = open_language(best_code(["cy", "fr-CA", "en"]))
    assert (french.name, french.direction, french.decimal_mark) == ("Français", "ltr", ",")
    with in_language(french):
        assert (_("Start"), _("Cancel")) == ("Commencer", "Cancel")
    assert open_language("cy") is ENGLISH


def test_a_translators_spare_copy_of_a_folder_is_no_language(folder_of_languages):
    for name in ("fr", "fr - Copy", "fr.old", "french"):
        save(folder_of_languages / name / finder.SENTENCES, Catalog(locale="fr"))
    assert list(languages()) == ["en", "fr"]


@pytest.mark.parametrize("line", [b'"Lance le d\xe9."', b'"Lance"\nle de.'])
def test_a_file_with_a_mistake_is_named_and_is_not_rewritten_without_that_line(tmp_path, line):
    (tmp_path / "fr.po").write_bytes(b'msgid "Roll the die."\nmsgstr ' + line)
    with pytest.raises(SaveError, match=r"fr\.po"):
        updated(tmp_path / "fr.po", "fr", Catalog())


def test_quotation_marks_in_a_translation_do_not_end_an_attribute(tmp_path):
    french = Language("fr")
    french.add_fallback(catalogue_with(tmp_path, "Press Go", 'Touche "Go"'))
    template = environment("boardwidgets.ui").from_string("""<p title="{{ _('Press Go') }}">""")
    with in_language(french):
        assert elements_in(template.render(), "p")[0]["title"] == 'Touche "Go"'
        linked = '<a href="x">Go</a>'
        assert template.environment.globals["_"](linked) == linked


def test_a_sheet_prints_in_a_language_beside_its_english(tmp_path):
    for code in ("en", "ar"):
        main(["print", "two-dice", "--language", code, "--out", str(tmp_path)])
    assert 'dir="rtl"' in (tmp_path / "two-dice-a4-ar.html").read_text("utf-8")
    assert 'lang="en"' in (tmp_path / "two-dice-a4.html").read_text("utf-8")


@pytest.mark.parametrize("code", ["en", "../x", "french", "FR"])
def test_the_command_refuses_what_is_no_other_language(code):
    with pytest.raises(SystemExit, match="is not the code of another language"):
        main(["translate", code])
