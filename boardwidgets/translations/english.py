"""Lists the English that is to be translated: the package's sentences, and the glossary."""

from contextlib import redirect_stderr
from io import StringIO

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from boardwidgets.translations.catalogues import read_po_file
from boardwidgets.translations.languages import FOLDER

_READERS = [("**.py", "python"), ("**/sheets/*.html", "jinja2"), ("**/static/*.js", "javascript")]
_OPTIONS = {
    "**/sheets/*.html": {"silent": "false", "newstyle_gettext": "true"},
    "**/static/*.js": {"parse_template_string": "true"},
}


def english_sentences() -> Catalog:
    package = FOLDER.parent
    extraction = extract_from_dir(
        package,
        _READERS,
        _OPTIONS,
        keywords={**DEFAULT_KEYWORDS, "gettext_noop": None},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    with redirect_stderr(StringIO()):  # Babel warns of any f-string, even one that fills a blank
        found = list(extraction)
    catalogue = Catalog()
    for file, line, sentence, notes, context in found:
        place = f"{package.name}/{file}", line
        note = [" ".join(notes)] if notes else []
        catalogue.add(sentence, locations=[place], auto_comments=note, context=context)
    return catalogue


def english_glossary() -> Catalog:
    return read_po_file(FOLDER / "glossary.pot")
