"""A made-up language that brackets every sentence, so that any that was missed stands out.

A lesson's own words, and names, are given in capitals, because they are not ours to translate.
"""

import re
from html import unescape

from boardwidgets.language import Language
from boardwidgets.translations.languages import languages
from boardwidgets.ui.page import Page, on_page

_BRACKETED = re.compile("\u27e6[^\u27e6\u27e7]*\u27e7")
_HEARD = re.compile(r'(?:aria-label|aria-description|placeholder|title|alt)="([^"]*)"')
NO_NUMBER_WORDS = "qaa"  # a code for private use, so that its numbers are said in figures


class Brackets(Language):
    def gettext(self, message):
        return f"\u27e6{message}\u27e7"

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, number):
        return self.gettext(super().ngettext(singular, plural, number))


def in_brackets(label):
    return label if label.isupper() else Brackets().gettext(label)


def on_bracketed_page(code="en"):
    return on_page(Page(language=Brackets(code)))


def english_in(html):
    """Return the words that are seen or heard, and have not been translated."""
    seen = re.sub(r"<(style|script)\b.*?</\1>|<[^>]+>", " ", html, flags=re.DOTALL)
    text = unescape(" ".join([seen, *_HEARD.findall(html)]))
    while _BRACKETED.search(text):
        text = _BRACKETED.sub("", text)
    for language in languages().values():  # each is offered by its own name
        text = text.replace(language.name, "")
    return re.findall("[A-Za-z]*[a-z]+", text)


def untranslated(page):
    return english_in(" ".join([page.html, *page.spoken()]))


def walk(page, steps):
    """Press each label, or fill in each mapping, and return all the English that showed."""
    missed = untranslated(page)
    for step in steps:
        if isinstance(step, dict):
            page.fill({in_brackets(label): typed for label, typed in step.items()})
        else:
            page.press(in_brackets(step))
        missed += untranslated(page)
    return missed


class Hashes(Language):
    """Strikes out a sentence's own letters, so that English in one of its blanks shows too."""

    def gettext(self, message):
        return re.sub(r"(%\(\w+\)s)|[A-Za-z]", lambda found: found[1] or "#", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, number):
        return self.gettext(super().ngettext(singular, plural, number))
