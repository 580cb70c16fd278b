"""Renders a lesson's Markdown as HTML, with links and pictures that work in each host."""

import json
import re
import sys
from collections.abc import Callable
from functools import lru_cache
from html import escape, unescape
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from boardwidgets.content.data_files import embedded_picture
from boardwidgets.content.lists import list_markdown
from boardwidgets.content.notebooks import GUIDES
from boardwidgets.content.passages import reworded_markdown
from boardwidgets.files.markdown import markdown_html
from boardwidgets.language import ENGLISH, Language, current_language
from boardwidgets.room.lessons import Lesson

# These read what `safe_html` wrote. Each goes by whole attributes, so no value can pass for one.
_ATTRIBUTES = r'(?: [\w-]+="[^"]*")*?'
_PICTURE = re.compile(rf'(<img{_ATTRIBUTES} src=)"([^"]*)"')
_LINK = re.compile(rf'<a{_ATTRIBUTES} href="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_ADDRESS = re.compile(rf'(<\w+{_ATTRIBUTES} (?:href|src)=)"([^"]*)"')
_PARAGRAPH = re.compile(r"<p\b.*?</p>", re.DOTALL)


def prose_html(lesson: Lesson, source: str, may_open: Callable[[str], bool] | None = None) -> str:
    """Return HTML for the app or a room, with the lesson's pictures embedded.

    A room gives `may_open`, which says which other lessons a pupil may follow a link to.
    """
    shown = _translated(lesson, source)
    html = markdown_html(shown)
    if may_open:
        html = _PARAGRAPH.sub(
            lambda found: "" if _leads_to_guide(lesson, found[0]) else found[0], html
        )
    html = _LINK.sub(lambda found: _link(lesson, found, may_open), html)
    html = _PICTURE.sub(lambda found: f'{found[1]}"{_inlined(lesson, found[2])}"', html)
    return _framed(html, is_as_written=shown == source)


def web_page_html(lesson: Lesson, source: str, root: str) -> str:
    """Return HTML for the site, where each notebook is a page and its pictures are files."""

    def from_root(found: re.Match[str]) -> str:
        path = _path_of(lesson, found[2])
        if found[1].startswith("<img") and not _is_published(lesson, path):
            return f'{found[1]}"{_inlined(lesson, found[2])}"'
        return f'{found[1]}"{escape(root + quote(page_name(path)))}"' if path else found[0]

    shown = _translated(lesson, source)
    html = _LINK.sub(lambda found: _link(lesson, found, None), markdown_html(shown))
    return _framed(_ADDRESS.sub(from_root, html), is_as_written=shown == source)


def page_name(path: str) -> str:
    """Return what a notebook's page is called on a site. Any other file keeps its name."""
    return re.sub(r"\.ipynb$", ".html", path)


def with_scrolling_tables(html: str) -> str:
    """Let a table that is too wide scroll by itself, so that the page need not."""
    html = html.replace("<table", '<div class="bw-wide" tabindex="0"><table')
    return html.replace("</table>", "</table></div>")


def _is_published(lesson: Lesson, picture: str) -> bool:
    """A picture that was added in the browser, or came in a lesson file, is only in its memory."""
    return sys.platform != "emscripten" or not (lesson.folder / picture).is_file()


def _translated(lesson: Lesson, source: str) -> str:
    if current_language() is ENGLISH:
        return source
    if source in lesson.card_lists:
        return _cards(source, (lesson.folder / lesson.path).parent, current_language())
    return reworded_markdown(source, lesson.wording)


@lru_cache(maxsize=16)
def _cards(_english: str, near: Path, _language: Language) -> str:
    """Every lesson's folder is read for this, so pupils share it until the English changes."""
    return list_markdown("age", near)


def _framed(html: str, is_as_written: bool) -> str:
    """Words that were not translated run in their own direction, which may not be the page's."""
    direction = ' dir="auto"' if is_as_written and current_language() is not ENGLISH else ""
    return f'<div class="bw-prose"{direction}>{with_scrolling_tables(html)}</div>'


def _path_of(lesson: Lesson, address: str) -> str:
    """Return the path in the folder that an address leads to, or nothing if it leads outside."""
    try:
        parts = urlsplit(unescape(address))
    except ValueError:
        return ""
    return "" if parts.scheme or parts.netloc or not parts.path else lesson.beside(parts.path)


def _leads_to_guide(lesson: Lesson, html: str) -> bool:
    return any(GUIDES in _path_of(lesson, link[1]).split("/") for link in _LINK.finditer(html))


def _link(lesson: Lesson, link: re.Match[str], may_open: Callable[[str], bool] | None) -> str:
    address, words = link.groups()
    anchors = ["#" + section.title.replace(" ", "-") for section in lesson.sections]
    if unquote(address) in anchors:
        return _action_link(words, "go", anchors.index(unquote(address)))
    if address.startswith(("http://", "https://")):
        return link[0].replace("<a", '<a target="_blank" rel="noreferrer"', 1)
    if may_open is None:
        return link[0]
    path = _path_of(lesson, address)
    return _action_link(words, "open", path) if may_open(path) else words


def _action_link(words: str, *action: object) -> str:
    return f'<a href="#" data-do="{escape(json.dumps(action))}">{words}</a>'


def _inlined(lesson: Lesson, address: str) -> str:
    return embedded_picture(lesson.folder, _path_of(lesson, address)) or address
