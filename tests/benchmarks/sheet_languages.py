"""Lets the screenshot scripts use pages in any language, while naming their buttons in English."""

import re

from boardwidgets.bidi import unmarked
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.language import current_language
from boardwidgets.translations.catalogues import open_catalogue
from boardwidgets.translations.languages import languages
from boardwidgets.translations.lines import catalogues_of
from boardwidgets.translations.phrasebook import translated
from tests.browser.devices import Devices, tap_secret
from tests.browser.lab import PHONE, SCHOOL_LAPTOP
from tests.browser.settling import settle

MARKS = "[\u200e\u200f\u2066-\u2069]*"


def add_language_option(parser):
    parser.add_argument("--language", choices=languages(), default="en")


def said(english, exact=False):
    """Return a pattern for a sentence of the package or of a lesson. Its blanks match anything."""
    language = current_language()
    files = SHIPPED.glob(f"**/translations/{language.code}.po")
    forms = {open_catalogue(file).gettext(english) for file in files}
    forms |= {english, language.gettext(english), translated(english)}
    lines = (line for each in catalogues_of(language) for line in each.lines())
    forms |= {line.translated[0] for line in lines if line.context and line.english == [english]}
    either = "|".join(_pattern(unmarked(form)) for form in sorted(forms))
    return re.compile(f"^\\s*{MARKS}({either}){MARKS}\\s*$" if exact else either)


def _pattern(sentence):
    parts = re.split(r"%\(\w+\)s", sentence)
    return ".*".join(MARKS.join(map(re.escape, part)) for part in parts)


def press(page, english):
    page.get_by_role("button", name=said(english, exact=True)).first.click()
    settle(page)


class TranslatedDevices(Devices):
    """Their browsers ask for the current language."""

    def new(self, address, device=SCHOOL_LAPTOP, **intervals):
        return super().new(address, device | {"locale": current_language().code}, **intervals)

    def pupil(self, link, name, device=PHONE):
        page = self.new(link, device)
        page.get_by_label(said("Your name")).fill(name)
        page.get_by_role("button", name=said("Join", exact=True)).click()
        tap_secret(page)
        return page
