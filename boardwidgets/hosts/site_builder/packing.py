"""Sorts all the Python into what a first screen needs and what can wait. This runs in Pyodide."""

import json
import marshal
import re
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from boardwidgets import templates
from boardwidgets.hosts.site.start import (
    COMPILED_TEMPLATES,
    LATE_PACKS,
    TEACHERS_TEMPLATES,
    prepare,
    start,
    wake,
)
from boardwidgets.room.site_links import LESSON_FILE_PAGE

_ONLY_WHEN_WANTED = {
    "numpy": "numpy",
    "latex2mathml": "maths",
    **dict.fromkeys(["openpyxl", "et_xmlfile", "bs4", "soupsieve"], "spreadsheets"),
}
_NEVER_IMPORTED = {
    "tests",
    "testing",
    "f2py",
    "_pyinstaller",
    "_examples",
    "widgetsnbextension",
    "jupyterlab_widgets",
    "bin",
    "share",
    "site-packages",
    "_pyrepl",
    "pydoc_data",
    "site_builder",
    "server",
    "cli",
}
# Whatever of these a pupil's first screen does not use goes in the teacher's pack.
_MOSTLY_FOR_TEACHERS = (
    "boardwidgets/activities/authoring/",
    "boardwidgets/activities/dashboard/",
    "boardwidgets/activities/editor/",
    "boardwidgets/activities/sharing/",
    "boardwidgets/hosts/site/file_screen.py",
    "boardwidgets/hosts/site/sent_lessons.py",
    "boardwidgets/hosts/site/teacher/",
    "boardwidgets/mark_book/",
)
_TEACHERS = "teacher"
_SELDOM = "more"  # left as source, which is smaller
_SOME_DAY = 2020, 1, 1, 0, 0, 0  # so that the same code makes the same file


def pack(work: str) -> None:
    own = Path(work, "own")
    out = Path(work, "packs")
    imported = _imported_by_first_screens(own)
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    late = {}
    for name, content in _libraries(Path(work, "libraries")):
        module = re.split(r"\W", name)[0]
        home = _ONLY_WHEN_WANTED.get(module) or ("first" if module in imported else _SELDOM)
        packs[home][name] = content
        if home != "first":
            late[module] = f"python/{home}.zip"
    for_teachers = _teachers_modules(own, imported) | _compile_templates(own)
    late |= {_module_in(it): f"python/{_TEACHERS}.zip" for it in for_teachers if it.endswith(".py")}
    (own / LATE_PACKS).write_text(json.dumps(late, sort_keys=True))
    packs[_TEACHERS] = for_teachers | dict(_files(Path(work, _TEACHERS), "*"))
    out.mkdir()
    early = (file for file in sorted(_files(own, "*")) if file[0] not in for_teachers)
    ours = dict(_compiled(*file, False) for file in early)
    listing = json.dumps([(name, len(content)) for name, content in ours.items()]).encode()
    (out / "own.pack").write_bytes(zlib.compress(b"".join([listing, b"\n", *ours.values()])))
    # The browser unpacks one stream far faster than Python could unpack each file in it.
    first = (_compiled(*file, True) for file in sorted(packs.pop("first").items()))
    (out / "first.pack").write_bytes(zlib.compress(_zipped(first, ZIP_STORED)))
    for home, files in packs.items():
        late_files = sorted(files.items())
        contents = late_files if home == _SELDOM else (_compiled(*it, False) for it in late_files)
        (out / f"{home}.zip").write_bytes(_zipped(contents, ZIP_DEFLATED))


def _zipped(files: Iterable[tuple[str, bytes]], compression: int) -> bytes:
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for name, content in files:
            archive.writestr(ZipInfo(name, _SOME_DAY), content, compression)
    return zipped.getvalue()


def _teachers_modules(own: Path, imported: set[str]) -> dict[str, bytes]:
    return {
        name: content
        for name, content in _files(own, "*.py")
        if name.startswith(_MOSTLY_FOR_TEACHERS) and _module_in(name) not in imported
    }


def _module_in(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile_templates(own: Path) -> dict[str, bytes]:
    """Write the pupils' templates, compiled. Return the teacher's, and a file of those compiled."""
    compiled = templates.shared_code.compiled
    sheets = dict(sorted(_files(own, "sheets/*")))
    for name in sheets:
        if not name.startswith(_MOSTLY_FOR_TEACHERS):
            _compile_template(name)
    (own / COMPILED_TEMPLATES).write_bytes(marshal.dumps(dict(sorted(compiled.items()))))
    for_pupils = set(compiled)
    for_teachers = {name: content for name, content in sheets.items() if _compile_template(name)}
    rest = {key: compiled[key] for key in sorted(compiled.keys() - for_pupils)}
    return for_teachers | {TEACHERS_TEMPLATES: marshal.dumps(rest)}


def _compile_template(name: str) -> bool:
    """Return whether it had yet to be compiled."""
    before = len(templates.shared_code.compiled)
    package = ".".join(PurePosixPath(name).parts[:-2])
    templates.environment(package).get_template(PurePosixPath(name).name)
    return len(templates.shared_code.compiled) > before


def _imported_by_first_screens(own: Path) -> set[str]:
    (own / LATE_PACKS).write_text("{}")
    (own / COMPILED_TEMPLATES).write_bytes(marshal.dumps({}))
    prepare()
    wake(str(own), print)
    app = start(str(own), print, lambda _: None)
    lessons = own / "lessons"
    pupil_id = app.pupils.add("Sam").id  # or each lesson would only ask who is there
    for file in sorted(lessons.rglob("*.ipynb")):
        if file.stem != LESSON_FILE_PAGE:  # which few pupils need, and which needs much
            app.open("", file.relative_to(lessons).as_posix(), pupil_id=pupil_id)
    return {*sys.modules, *(name.partition(".")[0] for name in sys.modules)}


def _libraries(folder: Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as standard:
        names = (name for name in standard.namelist() if name.endswith(".py") and _is_used(name))
        yield from ((name, standard.read(name)) for name in names)
    yield from _files(folder, "*.py")
    yield from _files(folder, "*-emscripten.so")
    yield from _files(folder, "latex2mathml/*.txt")
    yield from _files(folder, "latex2mathml-*/METADATA")  # where it looks up its own version


def _files(folder: Path, pattern: str) -> Iterator[tuple[str, bytes]]:
    for file in folder.rglob(pattern):
        if _is_used(name := file.relative_to(folder).as_posix()) and file.is_file():
            yield name, file.read_bytes()


def _is_used(name: str) -> bool:
    return _NEVER_IMPORTED.isdisjoint(PurePosixPath(name).parts)


def _compiled(name: str, content: bytes, drops_docstrings: bool) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    code = compile(content, name, "exec", dont_inherit=True, optimize=2 * drops_docstrings)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
