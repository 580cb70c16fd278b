"""The steps of a build, in order. The folder is not touched until the new site has been tried."""

import json
import re
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import boardwidgets
from boardwidgets import templates
from boardwidgets.content.binder_links import BinderLinks
from boardwidgets.content.notebooks import FRONT_PAGE, PACKAGE, SHIPPED
from boardwidgets.errors import RulesError
from boardwidgets.hosts import front_end
from boardwidgets.hosts.links import class_link, club_link
from boardwidgets.hosts.site_builder import browsing, fetching, notebooks, pages
from boardwidgets.hosts.site_builder.language_packs import (
    files_for_every_page,
    language_pack,
    other_languages,
)
from boardwidgets.hosts.site_builder.licences import licence_texts
from boardwidgets.hosts.site_builder.printouts import Printout, printouts
from boardwidgets.language import ENGLISH, in_language
from boardwidgets.phrases import listed
from boardwidgets.room.site_links import LESSON_FILE_PAGE

RECORD = ".boardwidgets-site.json"  # what the last build wrote, which is all that the next removes
_HEADING = {"format": "boardwidgets-site", "version": 1}
_DRAFT = "files/draft"
# Not every host knows what an .mjs file is.
_PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_LANGUAGES_FOLDER = re.compile(r"(?:files/\w+/languages|print)/([^/]+)/")
_FETCHED_FIRST = "python/pyodide.asm.wasm", "python/first.pack", "python/own.pack"


def build_site(
    folder: Path, say: Callable[[str], None], repository: str = "", branch: str | None = None
) -> None:
    """With the address of the repository that it comes from, the site has links to Binder."""
    binder_links = _binder_links(repository, branch) if repository else None
    earlier = _earlier_files(folder)
    programs = fetching.find_programs()
    with TemporaryDirectory() as temporary:
        site = SiteBuild(Path(temporary), programs, binder_links).make(say)
        names = _names_in(site)
        for name in earlier.difference(names):
            (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                if not any((folder / parent).iterdir()):
                    (folder / parent).rmdir()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / RECORD).write_text(json.dumps(_HEADING | {"files": names}), "utf-8")
        shutil.copytree(site, folder, dirs_exist_ok=True)


def _binder_links(repository: str, branch: str | None) -> BinderLinks:
    for_class = class_link(repository, FRONT_PAGE, branch=branch)
    return BinderLinks(for_class, club_link(repository, branch=branch))


def _earlier_files(folder: Path) -> set[str]:
    if (folder / RECORD).is_file():
        try:
            return set(json.loads((folder / RECORD).read_bytes())["files"]) & set(_names_in(folder))
        except (ValueError, LookupError, TypeError):
            raise RulesError(f"{folder / RECORD} is damaged. Choose a new folder.") from None
    others = [each.name for each in folder.iterdir()] if folder.exists() else []
    if in_the_way := sorted(name for name in others if name[0] != "." and name != "CNAME"):
        raise RulesError(f"{folder} already has {listed(in_the_way, most=3)}. Choose a new folder.")
    return set()


def _names_in(folder: Path) -> list[str]:
    return sorted(it.relative_to(folder).as_posix() for it in folder.rglob("*") if it.is_file())


class SiteBuild:
    def __init__(
        self, work: Path, programs: fetching.Programs, binder_links: BinderLinks | None
    ) -> None:
        self._binder_links = binder_links
        self._work = work
        self._programs = programs
        self._site = work / "site"
        self._lessons = work / "own/lessons"

    def make(self, say: Callable[[str], None]) -> Path:
        work = self._work
        programs = self._programs
        with ThreadPoolExecutor(1) as meanwhile:
            say("Fetching the libraries, with pip and npm...")
            fetched = meanwhile.submit(fetching.fetch_python_libraries, work)
            fetching.fetch_pyodide(work, programs)
            sheets = list(printouts(SHIPPED))
            fetched.result()
            say("Packing Python, and making the PDFs...")
            (self._site / "print").mkdir(parents=True)
            pdfs = {self._site / name: html for it in sheets for name, html in it.pages.values()}
            printed = meanwhile.submit(browsing.print_pdfs, work, programs, pdfs)
            _write(self._site, (page for it in sheets for page in it.translated.values()))
            self._gather_own_code(sheets)
            fetching.run("pack Python", work, programs.node, "pack.js")
            self._gather_files()
            printed.result()
        say("Trying it in a browser...")
        self._write_pages(_DRAFT)
        browsing.open_a_board(work, programs, self._site)
        self._finish()
        return self._site

    def _gather_own_code(self, sheets: Sequence[Printout]) -> None:
        unwanted = shutil.ignore_patterns(".*", "__pycache__", "lessons", "*.ipynb", "*.po")
        shutil.copytree(PACKAGE, self._work / "own/boardwidgets", ignore=unwanted)
        _write(self._work / "own", files_for_every_page())
        _write(self._lessons, notebooks.published_files(SHIPPED))
        texts = licence_texts(self._work)
        files = {name: f"licences/{re.findall('[^ ,]+', name)[0].lower()}.txt" for name in texts}
        _write(
            self._site, ((files[name], text.encode("utf-8-sig")) for name, text in texts.items())
        )
        pages.add_page(self._lessons, "licences", licences=files, version=boardwidgets.__version__)
        pages.add_page(self._lessons, "print", printouts=sheets)
        pages.add_page(self._lessons, LESSON_FILE_PAGE)
        pages.add_page(self._lessons, "rooms", binder_links=self._binder_links)
        # The mark book's page has lessons of its own, as a teacher's computer does.
        teachers = self._work / "teacher/teachers-folder"
        _write(teachers, [*notebooks.published_files(SHIPPED), *pages.shown_pictures(SHIPPED)])
        if self._binder_links:
            self._binder_links.write_in(self._lessons)
            self._binder_links.write_in(teachers)

    def _gather_files(self) -> None:
        scripts = front_end.own_files()
        scripts |= front_end.library_files([self._work / "libraries/share/jupyter/nbextensions"])
        _write(self._site / _DRAFT, ((name, read()) for name, read in scripts.items()))
        files = {f"site/{file.name}": file for file in (PACKAGE / "hosts/site/static").iterdir()}
        files |= {f"python/{file.name}": file for file in (self._work / "packs").iterdir()}
        pyodide = self._work / "node_modules/pyodide"
        files |= {f"python/{name}": pyodide / old for old, name in _PYODIDE.items()}
        _write(self._site / _DRAFT, ((name, file.read_bytes()) for name, file in files.items()))
        for language in other_languages():
            pack = f"languages/{language.code}/python.zip", language_pack(language, SHIPPED)
            _write(self._site / _DRAFT, [pack])
            ZipFile(BytesIO(pack[1])).extractall(self._work / "own")  # for that language's pages
        _write(self._site, pages.shown_pictures(SHIPPED))
        manifest = templates.render("manifest.json", __package__)
        _write(self._site, [*pages.pictures(), ("manifest.json", manifest), (".nojekyll", "")])

    def _write_pages(self, files_at: str) -> None:
        lock = json.loads((self._work / "node_modules/pyodide/pyodide-lock.json").read_bytes())
        names = [path.removesuffix(".ipynb") for path in pages.notebooks_in(self._lessons)]
        python = {
            "sizes": {at: (self._site / files_at / at).stat().st_size for at in _FETCHED_FIRST},
            "lock": lock | {"packages": {}},
            "isForTeacher": False,
        }
        homes = {it: self._site / files_at / "languages" / it.code for it in other_languages()}
        for language, home in ({ENGLISH: self._site} | homes).items():
            with in_language(language):
                pages.add_page(self._lessons, LESSON_FILE_PAGE)  # which is a pupil's page
                _write(
                    home, pages.pages(self._lessons, files_at=files_at, python=python, pages=names)
                )
                _write(home, [("mark-book.html", pages.mark_book_page(python, files_at))])

    def _finish(self) -> None:
        """Name the edition after its files, and list them for the service worker."""
        mark = sha256(_service_worker("", []).encode())
        for name in _names_in(self._site):
            if not name.endswith(".pdf"):  # a PDF has its date in it
                mark.update((self._site / name).read_bytes())
        files_at = f"files/{(edition := mark.hexdigest()[:12])}"
        (self._site / _DRAFT).rename(self._site / files_at)
        self._write_pages(files_at)
        offline = [it for it in _names_in(self._site) if not re.search(r"^\.|\.txt$", it)]
        _write(self._site, [("service-worker.js", _service_worker(edition, offline))])


def _service_worker(edition: str, files: Iterable[str]) -> str:
    by_language: dict[str | None, list[str]] = defaultdict(list)
    for name in files:
        folder = _LANGUAGES_FOLDER.match(name)
        by_language[folder[1] if folder else None].append(name)
    for_all = by_language.pop(None, [])
    return templates.render(
        "service-worker.js", __package__, edition=edition, files=for_all, languages=by_language
    )


def _write(folder: Path, files: Iterable[tuple[str, str | bytes]]) -> None:
    for name, content in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
