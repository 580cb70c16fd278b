"""Answers a page that is not in English when it asks for the English, or for a word's picture.

`static/word_help.js` is the other end.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

import ipywidgets as ipw

from boardwidgets.drawing.svg import to_svg
from boardwidgets.drawing.word_pictures.terms import PICTURES, word_picture
from boardwidgets.language import ENGLISH, current_language, in_language
from boardwidgets.translations.catalogues import open_catalogue
from boardwidgets.translations.languages import FOLDER, GLOSSARY
from boardwidgets.translations.vocabulary import as_seen, bare_words, vocabulary
from boardwidgets.ui.english_beside import english_html
from boardwidgets.ui.lesson_text import current_wording
from boardwidgets.ui.page import current_page, on_page


def answer_word_help(assets: ipw.Widget) -> None:
    page = current_page()
    language = current_language()

    def hear(_widget: object, message: object, _buffers: object) -> None:
        with on_page(page), in_language(language):
            match message:
                case {"help": int(number), "english": [*texts]}:
                    wording = assets.wording or current_wording()
                    assets.send({"help": number, "reply": english_html(texts, wording)})
                case {"help": int(number), "picture": str(term)} if term in PICTURES:
                    assets.send({"help": number, "reply": _card(term)})

    assets.on_msg(hear)


@cache
def picture_words(code: str) -> dict[str, object]:
    """Return the forms of each term that has a picture, and what may be joined to their fronts."""
    glossary = open_catalogue(FOLDER / code / GLOSSARY)
    everyday = vocabulary(code, "everyday")
    forms = {
        term: [
            form for form in _forms_in(glossary.gettext(term)) if bare_words(form) not in everyday
        ]
        for term in PICTURES
    }
    return {"forms": forms, "prefixes": sorted(_prefixes(code))}


def _forms_in(words: str) -> list[str]:
    return [form.strip() for form in words.replace(",", "|").split("|") if form.strip()]


def _prefixes(code: str) -> Iterator[str]:
    """Yield each way to join "and", then a preposition, then "the"."""
    known = vocabulary(code, "prefixes")
    kinds = "and", "preposition", "the"
    choices = (["", *(each for each in known if known[each] == kind)] for kind in kinds)
    yield from map("".join, product(*choices))


def _card(term: str) -> dict[str, str]:
    picture, description = word_picture(term)
    with in_language(ENGLISH):
        _same_picture, in_english = word_picture(term)
    glossary = open_catalogue(FOLDER / current_language().code / GLOSSARY)
    return {
        "word": _forms_in(glossary.gettext(term))[0],
        "picture": to_svg(picture),
        "description": description,
        "in_english": "" if as_seen(description) == in_english else in_english,
    }
