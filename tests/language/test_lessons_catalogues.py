"""Whatever has been translated of a lesson asks the same things, with the same answers."""

import re
from collections import Counter, defaultdict

import pytest
from babel.messages.pofile import read_po

from boardwidgets.activities.authoring.extraction import lesson_lines, lessons_to_translate
from boardwidgets.activities.kit.model import worksheets
from boardwidgets.content.lesson_folders import WORKSHEET
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.content.passages import GAP
from boardwidgets.hosts.screens.prose import prose_html
from boardwidgets.language import in_language
from boardwidgets.room.lessons import read_lesson
from boardwidgets.translations.languages import languages, open_language

CODES = [code for code in languages() if code != "en"]
_NUMBER = re.compile(r"\d+(?:[./]\d+)*")
_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3}(?:[, \u00a0\u202f]\d{3})+(?!\d)")
_MARKUP = re.compile(rf"`[^`]*`|\$[^$]+\$|\]\([^)]*\)|</?[a-z][^<>]*>|{GAP}|\*\*")
_SIGN = re.compile("[=+\u2212\u00d7\u00f7\u00b1<>\u2264\u2265\u2260]")
_ONE_OF_SEVERAL = re.compile(r"(?:A|A wrong|The right) choice for: (.*)|(A very short label .*)")


@pytest.fixture(scope="module")
def choices():
    """Return, for each lesson, the groups of lines that a pupil must tell apart."""
    by_lesson = {}
    for notebook in lessons_to_translate():
        groups = defaultdict(set)
        for english, note in lesson_lines(notebook):
            if found := _ONE_OF_SEVERAL.fullmatch(note):
                groups[found[1] or found[2]].add(english)
        by_lesson[notebook] = list(groups.values())
    assert sum(map(len, by_lesson.values())) > 60
    return by_lesson


def translations(notebook, code):
    with (notebook.with_suffix("") / f"translations/{code}.po").open("rb") as file:
        return {each.id: each.string for each in read_po(file) if each.id and each.string}


def numbers_in(text):
    together = _THOUSANDS.sub(lambda found: re.sub(r"\D", "", found[0]), text)
    return Counter(_NUMBER.findall(together))


def differences(english, translated):
    """A language may put in figures a number that English has as a word, such as "sixes"."""
    if lost := set(numbers_in(english)) - set(numbers_in(translated)):
        yield f"lacks {sorted(lost)}"
    if added := {it for it in numbers_in(translated) - numbers_in(english) if len(it) > 2}:
        yield f"adds {sorted(added)}"
    if sorted(_MARKUP.findall(english)) != sorted(_MARKUP.findall(translated)):
        yield "has other gaps, links, code or marks"
    signs = _SIGN.findall(english)
    if "\u00d7" not in signs:  # "3/4 of 8" may become a product
        translated = translated.replace("\u00d7", "")
    if signs and signs != _SIGN.findall(translated):
        yield "has other signs"


@pytest.mark.parametrize(
    ("english", "translated", "is_same"),
    [
        ("Play 10,000 games.", "Juega 10 000 partidas.", True),
        ("Count the sixes.", "Cuenta los 6.", True),
        ("It is 0.5.", "Es 0,5.", False),
        ("It is 1/6.", "Es 6/1.", False),
        ("p > 1/6", "p < 1/6", False),
        ("I won ___ of ___.", "Van ___.", False),
        ("[Ludo](ludo.ipynb)", "[Ludo](parchis.ipynb)", False),
    ],
)
def test_a_change_of_meaning_is_noticed(english, translated, is_same):
    assert (not list(differences(english, translated))) == is_same


@pytest.mark.parametrize("code", CODES)
def test_numbers_formulas_gaps_and_links_are_the_same(code):
    faults = [
        f"{notebook.relative_to(SHIPPED)}: {english!r} {difference}"
        for notebook in lessons_to_translate()
        for english, translated in translations(notebook, code).items()
        for difference in differences(english, translated)
    ]
    assert faults == []


@pytest.mark.parametrize("code", CODES)
def test_the_choices_of_one_question_and_the_labels_of_one_diagram_stay_distinct(code, choices):
    alike = []
    for notebook, groups in choices.items():
        lines = translations(notebook, code)
        for group in groups:
            if len({lines.get(each, each).casefold() for each in group}) < len(group):
                alike.append((notebook.name, group))
    assert alike == []


def tags_on_pages(notebook):
    """Return how many there are of each tag and link, in a lesson's text and its worksheet."""
    lesson = read_lesson(SHIPPED, notebook.relative_to(SHIPPED).as_posix(), with_changes=True)
    cells = (cell for section in lesson.sections for cell in section.cells if not cell.is_code)
    pages = [prose_html(lesson, cell.source) for cell in cells]
    if (file := notebook.with_suffix("") / WORKSHEET).is_file():
        pages.append(re.sub("<svg.*?</svg>", "", worksheets.page(file), flags=re.DOTALL))
    return Counter(re.findall(r'<\w+|href="[^"]*"', "".join(pages)))


@pytest.mark.slow
@pytest.mark.parametrize("notebook", lessons_to_translate(), ids=lambda it: it.stem)
def test_a_translated_page_keeps_its_bold_type_links_and_gaps(notebook):
    english = tags_on_pages(notebook)
    for code in CODES:
        with in_language(open_language(code)):
            assert (code, tags_on_pages(notebook)) == (code, english)
