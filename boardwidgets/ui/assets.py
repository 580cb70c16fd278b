"""Our scripts and styles, which go to a page once however many widgets it has."""

import re
from functools import cache
from pathlib import Path

import anywidget
import ipywidgets as ipw
import traitlets

from boardwidgets.content.wording import Wording
from boardwidgets.language import ENGLISH, Language, current_language
from boardwidgets.translations.languages import language_names
from boardwidgets.ui.bundle import bundle
from boardwidgets.ui.host import Host
from boardwidgets.ui.page import current_page

_STATIC = Path(__file__).parent / "static"
_START = _STATIC / "start.js"


@cache
def all_scripts() -> str:
    files = (file for file in sorted(_STATIC.glob("*.js")) if file != _START)
    return bundle({file.name: file.read_text("utf-8") for file in files})


@cache
def all_styles() -> str:
    names = "tokens", "style", "forms", "screens", "toolkit", "access", "party", "word_help"
    shared = (_STATIC / f"{name}.css" for name in names)
    own = sorted(_STATIC.parents[1].glob("activities/*/*.css"))
    return "\n".join(file.read_text("utf-8") for file in (*shared, *own))


def script_words() -> dict[str, str]:
    """Return the page's translation of each sentence that a script gives to `_`."""
    if current_language() is ENGLISH:
        return {}
    translated = {each: current_language().gettext(each) for each in _script_sentences()}
    return {english: words for english, words in translated.items() if words != english}


@cache
def _script_sentences() -> list[str]:
    return re.findall(r'\b_\("([^"]+)"', all_scripts())


class Assets(ipw.Widget):
    """Each is for one language. `static/language_chooser.js` sends back any new choice."""

    language = traitlets.Unicode().tag(sync=True)
    direction = traitlets.Unicode().tag(sync=True)
    choices = traitlets.Dict().tag(sync=True)  # the names of the languages on offer, by code
    words = traitlets.Dict().tag(sync=True)
    picture_words = traitlets.Dict().tag(sync=True)
    scripts = traitlets.Unicode().tag(sync=True)
    styles = traitlets.Unicode().tag(sync=True)
    # Of the lesson that its browser is showing. A guest's several pages share these assets.
    wording: Wording | None = None


class Scripted(anywidget.AnyWidget):
    """A widget that is drawn by one of the ES modules in `static/`."""

    _esm = traitlets.Unicode(_START.read_text("utf-8")).tag(sync=True)
    _anywidget_id = traitlets.Unicode("boardwidgets").tag(sync=True)

    assets = traitlets.Unicode().tag(sync=True)
    module = traitlets.Unicode().tag(sync=True)

    def __init__(self, module: str, **traits: object) -> None:
        super().__init__(assets=f"IPY_MODEL_{page_assets().model_id}", module=module, **traits)
        # Now, because anywidget ignores a class that is added once it is drawn.
        self.add_class("bw-scripted")

    def add_traits(self, **traits: object) -> None:
        # anywidget offers ones that are declared above, and adding any makes a class per widget.
        if new := {name: trait for name, trait in traits.items() if not self.has_trait(name)}:
            super().add_traits(**new)


def page_assets() -> ipw.Widget:
    page = current_page()
    language = current_language()
    if language not in page.assets or page.assets[language].comm is None:
        page.assets[language] = _new_assets(page.host, language)
    return page.assets[language]


def _new_assets(host: Host, language: Language) -> Assets:
    choose = host.choose_language
    offered = language_names() if choose else {}
    files = {} if host.serves_assets else {"scripts": all_scripts(), "styles": all_styles()}
    assets = Assets(
        language=language.code,
        direction=language.direction,
        choices=offered,
        words=script_words(),
        **files,
    )

    def hear(_widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"language": str(code)} if choose and code in offered:
                choose(code)

    assets.on_msg(hear)
    if language is not ENGLISH:
        from boardwidgets.ui import word_help  # which an English page need not load

        assets.picture_words = word_help.picture_words(language.code)
        word_help.answer_word_help(assets)
    return assets
