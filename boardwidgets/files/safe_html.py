"""Writes HTML out again with only what cannot run, much as JupyterLab does for a Markdown cell.

Nothing is copied through: every tag is one that is listed here, and all text is escaped. So it does
not matter if a browser would have read the original differently. The libraries that do this job are
either compiled or no longer kept up.
"""

import re
from html import escape
from html.parser import HTMLParser
from typing import NamedTuple

_EMPTY = frozenset(["br", "col", "hr", "img", "source", "wbr"])
_TAGS = _EMPTY.union(
    re.findall(
        r"\w+",
        """a abbr audio b big blockquote caption center cite code colgroup dd del details div dl dt
        em figcaption figure font h1 h2 h3 h4 h5 h6 i ins kbd li mark ol p pre q s samp section
        small span strike strong sub summary sup table tbody td tfoot th thead tr tt u ul var video
        math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow ms
        mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover""",
    )
)
_UNSEEN = frozenset(
    ["script", "style", "svg", "template", "title"]
)  # whose text is not for reading
_PLAIN_ATTRIBUTES = frozenset(
    re.findall(
        r"[\w-]+",
        """align alt aria-hidden aria-label border class color colspan controls dir download height
        lang loop open reversed rowspan scope size start target title type valign width
        accent accentunder columnalign columnlines columnspacing depth display displaystyle fence
        form largeop linebreak linethickness lspace mathbackground mathcolor mathsize mathvariant
        maxsize minsize movablelimits notation rowlines rowspacing rspace scriptlevel separator
        stretchy symmetric voffset xmlns""",
    )
)
_WITH_SOURCES = ("img", "audio", "video", "source")
_SCHEME = re.compile(r"([^/?#]*):")
_EMBEDDED = re.compile(r"data:(image|audio|video)/")
_PLAIN_STYLE = re.compile(
    r"\s*(?:(?:background|border|flex|font|list-style|margin|padding|text)[a-z-]*"
    r"|(?:max-|min-|line-)?(?:width|height)"
    r"|align-items|clear|color|display|float|gap|justify-content|vertical-align|white-space)"
    r"\s*:(?:[\w\s#%.,'\"!/-]|(?<=rgb|gba|hsl|sla)\([\d\s%.,/]*\))*"
)
_DEEPEST = 100


class SafeHtml(NamedTuple):
    html: str
    sources: tuple[str, ...]  # the address of each picture, sound and film
    is_whole: bool  # no tag or attribute had to be left out


def safe_html(html: str) -> SafeHtml:
    writer = _Writer()
    try:
        writer.feed(html)
        writer.close()
    except AssertionError:  # which is how some versions of the parser refuse "<![" and the like
        return SafeHtml(f"<p>{escape(html)}</p>", (), is_whole=False)
    return SafeHtml("".join(writer.parts), tuple(writer.sources), writer.is_whole)


class _Writer(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.sources: list[str] = []
        self.is_whole = True
        self._open: list[str] = []
        self._inside_unseen = ""

    def close(self) -> None:
        super().close()
        self._close_down_to(0)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._inside_unseen:
            return
        if tag not in _TAGS or len(self._open) >= _DEEPEST:
            self.is_whole = False
            self._inside_unseen = tag if tag in _UNSEEN else ""
            return
        given = {name: value or "" for name, value in reversed(attrs)}  # the first of two counts
        kept = {name: given[name] for name, _ in attrs if _is_allowed(tag, name, given[name])}
        self.is_whole &= len(kept) == len(given)
        if "src" in kept:
            self.sources.append(kept["src"])
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
        self.parts.append(f"<{tag}{attributes}>")
        if tag not in _EMPTY:
            self._open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._inside_unseen:
            self._inside_unseen = "" if tag == self._inside_unseen else self._inside_unseen
        elif tag in self._open:
            self._close_down_to(max(at for at, each in enumerate(self._open) if each == tag))

    def handle_data(self, data: str) -> None:
        if not self._inside_unseen:
            self.parts.append(escape(data, quote=False))

    def _close_down_to(self, depth: int) -> None:
        while len(self._open) > depth:
            self.parts.append(f"</{self._open.pop()}>")


def _is_allowed(tag: str, name: str, value: str) -> bool:
    found = _SCHEME.match(value)
    scheme = found[1].lower() if found else ""
    match name:
        case "href":
            return tag == "a" and scheme in ("", "http", "https", "mailto")
        case "src":
            is_known = scheme in ("", "http", "https") or bool(_EMBEDDED.match(value))
            return tag in _WITH_SOURCES and is_known
        case "style":
            return all(_PLAIN_STYLE.fullmatch(each) for each in value.split(";") if each.strip())
    return name in _PLAIN_ATTRIBUTES
