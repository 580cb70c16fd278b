"""Lists the English that is to be translated: the package's sentences, and the glossary."""

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from boardwidgets.translations.languages import FOLDER

_READERS = [("**.py", "python"), ("**/sheets/*.html", "jinja2"), ("**/static/*.js", "javascript")]
_OPTIONS = {"**/sheets/*.html": {"silent": "false", "newstyle_gettext": "true"}}


def english_sentences() -> Catalog:
    package = FOLDER.parent
    found = extract_from_dir(
        package,
        _READERS,
        _OPTIONS,
        keywords={**DEFAULT_KEYWORDS, "gettext_noop": None},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    catalogue = Catalog()
    for file, line, sentence, notes, context in found:
        place = f"{package.name}/{file}", line
        note = [" ".join(notes)] if notes else []
        catalogue.add(sentence, locations=[place], auto_comments=note, context=context)
    return catalogue


def english_glossary() -> Catalog:
    with (FOLDER / "glossary.pot").open("rb") as file:
        return read_po(file)
