"""What `static/worker.js` calls first. It makes Pyodide a place where our widgets can be made."""

import gc
import json
import marshal
import random
import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module, invalidate_caches
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import ZipFile

from boardwidgets.hosts.site.stand_ins import import_widget_libraries
from boardwidgets.language import set_usual_language
from boardwidgets.translations.languages import before_opening, open_language

if TYPE_CHECKING:
    from boardwidgets.hosts.site.app import SiteApp

LATE_PACKS = "late-packs.json"  # names the pack that holds each module
COMPILED_TEMPLATES = "templates.marshal"
TEACHERS_TEMPLATES = "teachers-templates.marshal"
_SOME_MARKDOWN = "# Words\n\n- with **bold** and a [link](to)"  # to compile the parser's patterns


class LatePacks:
    """An import hook that downloads and unzips a module's pack when it is first imported."""

    def __init__(self, packs: Mapping[str, str], fetch: Callable[[str], Any], home: str) -> None:
        self._packs = dict(packs)
        self._fetch = fetch
        self._home = home

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if pack := self._packs.get(name):
            if not (content := self._fetch(pack)):
                raise ImportError(f"{name} has not been fetched yet. Is the network there?")
            ZipFile(BytesIO(content.to_bytes())).extractall(self._home)
            self._packs = {each: other for each, other in self._packs.items() if other != pack}
            invalidate_caches()


def prepare() -> None:
    """Do all that every page needs. The browser keeps the result, for its later visits."""
    gc.disable()  # importing makes many things that last, and little rubbish
    import_widget_libraries()
    import_module(f"{__package__}.app")
    import_module("boardwidgets.activities.play.view.game")
    import_module("boardwidgets.hosts.screens.prose").markdown_html(_SOME_MARKDOWN)
    gc.freeze()
    gc.enable()


def wake(home: str, fetch: Callable[[str], Any], language: str = "en") -> None:
    """Do what each visit must do afresh. `fetch` downloads a pack of modules or of words."""
    random.seed()  # or each visit would repeat the last one's luck
    sys.meta_path.insert(0, LatePacks(json.loads(Path(home, LATE_PACKS).read_bytes()), fetch, home))
    templates = import_module("boardwidgets.templates")
    templates.shared_code.compiled |= marshal.loads(Path(home, COMPILED_TEMPLATES).read_bytes())
    before_opening.append(partial(_unpack_language, home, fetch))
    set_usual_language(open_language(language))


def _unpack_language(home: str, fetch: Callable[[str], Any], code: str) -> None:
    if content := fetch(f"languages/{code}/python.zip"):
        ZipFile(BytesIO(content.to_bytes())).extractall(home)


def start(home: str, post: Callable[[bytes], None], tell: Callable[[str], None]) -> "SiteApp":
    """Return the app for one tab.

    `post` sends a message to the widgets, and `tell` sends JSON to the page round them.
    """
    module = import_module(f"{__package__}.app")
    app: SiteApp = module.SiteApp(Path(home, "lessons"), post, tell)
    return app
