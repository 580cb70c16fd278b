"""What `static/worker.js` calls first. It makes Pyodide a place where our widgets can be made."""

import gc
import json
import random
import sys
from collections.abc import Callable, Mapping
from importlib import import_module, invalidate_caches
from io import BytesIO
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any
from zipfile import ZipFile

if TYPE_CHECKING:
    from boardwidgets.hosts.site.app import SiteApp

LATE_PACKS = "late-packs.json"  # names the pack that holds each module
# The widget libraries import these, for things that they never do here.
_NOT_NEEDED = {
    "IPython": ["get_ipython"],
    "IPython.core": [],
    "IPython.core.interactiveshell": ["InteractiveShell"],
    "IPython.display": ["clear_output", "display"],
    "psygnal": ["Signal"],
}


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
    """Import all that every page needs. The browser keeps the result, for its later visits."""
    for name, parts in _NOT_NEEDED.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(dict.fromkeys(parts, lambda *_, **__: None))
    gc.disable()  # importing makes many things that last, and little rubbish
    _import_canvas_alone()
    import_module(f"{__package__}.app")
    gc.freeze()
    gc.enable()


def start(
    home: str,
    post: Callable[[bytes], None],
    tell: Callable[[str], None],
    fetch: Callable[[str], Any],
) -> "SiteApp":
    """Return the app for one tab.

    `post` sends a message to the widgets, `tell` sends JSON to the page round them, and `fetch`
    downloads a pack of modules.
    """
    random.seed()  # or each visit would repeat the last one's luck
    sys.meta_path.insert(0, LatePacks(json.loads(Path(home, LATE_PACKS).read_bytes()), fetch, home))
    module = import_module(f"{__package__}.app")
    app: SiteApp = module.SiteApp(Path(home, "lessons"), post, tell)
    return app


def _import_canvas_alone() -> None:
    """ipycanvas imports Pillow, which has no wheel here, and NumPy, which is a large download.

    It needs them only for images and arrays, which we never send. So it gets stand-ins, which
    fetch the real ones if a pupil's own code does send some.
    """
    stand_ins = {"PIL": ModuleType("PIL"), "numpy": _stand_in("numpy")}
    vars(stand_ins["PIL"])["Image"] = _stand_in("PIL.Image")
    vars(stand_ins["numpy"])["__path__"] = []  # which `import` would otherwise ask for
    sys.modules.update(stand_ins)
    try:
        import_module("ipycanvas")
    finally:
        for name in stand_ins:
            del sys.modules[name]


def _stand_in(name: str) -> ModuleType:
    module = ModuleType(name)
    vars(module)["__getattr__"] = lambda part: getattr(import_module(name), part)
    return module
