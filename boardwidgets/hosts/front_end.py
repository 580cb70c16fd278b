"""The scripts that draw widgets: Voilà's own, and those of the widget libraries that we use."""

import gzip
import json
import mimetypes
import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from boardwidgets.errors import RulesError

_EXTENSIONS = {
    "@voila-dashboards/widgets-manager8": "voila/labextensions",
    "@jupyter-widgets/jupyterlab-manager": "labextensions",
    "anywidget": "labextensions",
    "ipycanvas": "labextensions",
}
_FOLDERS = {
    "voila": "voila/templates/base/static",
    "light": "voila/themes/@jupyterlab/theme-light-extension",
    "dark": "voila/themes/@jupyterlab/theme-dark-extension",
    **{f"extensions/{name}": f"{home}/{name}" for name, home in _EXTENSIONS.items()},
}
# Windows takes these from its registry, where they are often wrong.
_KINDS = {".js": "text/javascript", ".css": "text/css"}
_GIVING_UP = re.compile(
    rb'(async get_model\((\w+)\)\{.{0,250}?)(throw (?:new )?Error\("widget model not found"\))'
)
_LAST_LOOK = rb"\1if(this._models[\2])return this._models[\2];\3"


@cache
def files(shared: Path | None = None) -> dict[str, Path]:
    """Return every file that may be asked for, by its address. Nothing else is ever opened.

    `shared` is a `share/jupyter` folder to use in place of the installed ones.
    """
    folders = {name: shared / at if shared else _installed(at) for name, at in _FOLDERS.items()}
    folders["own"] = Path(__file__).parent / "server" / "static"
    if not shared:  # a room's first pages have no widgets, but must work by switch
        folders["ui"] = Path(__file__).parents[1] / "ui" / "static"
    return {
        f"{name}/{file.relative_to(folder).as_posix()}": file
        for name, folder in folders.items()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and file.suffix != ".map"
    }


def content(file: Path) -> bytes:
    """Return a file, with one fault of the widget manager's mended.

    It waits two seconds for a widget, and then gives up without a last look. So a page that was
    busy at that moment shows an error in place of a widget that it has.
    """
    found = file.read_bytes()
    return _GIVING_UP.sub(_LAST_LOOK, found) if file.suffix == ".js" else found


def address(base: str) -> str:
    return f"{base}files/{_edition()}"


@cache
def served(name: str, is_zipped: bool) -> tuple[str, bytes]:
    file = files()[name]
    kind = _KINDS.get(file.suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
    return kind, gzip.compress(content(file), 5) if is_zipped else content(file)


def config(base: str, role: str, files_at: str, shared: Path | None = None) -> dict[str, Any]:
    return {
        "appUrl": "",
        "baseUrl": base,
        "kernelId": role,
        "terminalsAvailable": False,
        # With neither of these, it uses its own copy of MathJax and no outside host's.
        "fullMathjaxUrl": None,
        "mathjaxConfig": None,
        "fullStaticUrl": f"{files_at}/voila",
        "fullLabextensionsUrl": f"{files_at}/extensions",
        "federated_extensions": _extensions(shared),
        # The page's own style sheets follow the device's choice of light or dark.
        "disabledExtensions": ["@voila-dashboards/voila:theme"],
    }


@cache
def _extensions(shared: Path | None) -> list[dict[str, Any]]:
    found = files(shared)
    packages = (found[f"extensions/{name}/package.json"].read_bytes() for name in _EXTENSIONS)
    return [
        {"name": package["name"], **package["jupyterlab"]["_build"]}
        for package in map(json.loads, packages)
    ]


@cache
def _edition() -> str:
    facts = [(name, file.stat().st_size, file.stat().st_mtime) for name, file in files().items()]
    return sha256(repr(facts).encode()).hexdigest()[:12]


def _installed(path: str) -> Path:
    for place in map(Path, jupyter_path(path)):
        if place.is_dir():
            return place
    raise RulesError(f"Jupyter's files in {path} are missing. Please install boardwidgets again.")
