"""Turns one output of a cell into HTML, or says why a page with no notebook cannot show it."""

import json
import re
from base64 import b64encode
from html import escape

from boardwidgets.files.markdown import markdown_html
from boardwidgets.files.maths import is_one_formula, maths_html
from boardwidgets.hosts.screens.bundles import FAILURE, LONGEST_PRINT, Bundle
from boardwidgets.hosts.screens.prose import with_scrolling_tables
from boardwidgets.language import _

_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_SCRIPT = re.compile(r"<script\b|<\w+\s[^<>]*?(?<=\s)on[a-z]+=[\"']", re.IGNORECASE)
_OTHER_FILE = re.compile(
    r"<(iframe|object|embed)\b|<(img|audio|video|source)\b[^<>]*?\ssrc=(?![\"']?data:)",
    re.IGNORECASE,
)
_UNSEEN = re.compile(r"<(script|style)\b.*?</\1>|<[^<>]*>|\s", re.IGNORECASE | re.DOTALL)


class NotShownError(Exception):
    """An output, or some of it, cannot be shown. The message is for the code's author.

    `rest` is the HTML of any part that can.
    """

    def __init__(self, message: str, rest: str = "") -> None:
        super().__init__(message)
        self.rest = rest


def output_html(bundle: Bundle) -> str:
    """Return the best form of an output that can be shown, or raise `NotShownError`.

    Beside a richer form, plain text is only a label such as `<Figure>`, so it is no substitute.
    """
    if error := bundle.get(FAILURE):
        raise NotShownError(f"{type(error).__name__}: {error}")
    html = str(bundle.get("text/html") or "")
    obstacle = _obstacle_in(html)
    if html and not obstacle:
        return with_scrolling_tables(html) if 'class="dataframe"' in html else html
    if other_form := _other_form(bundle):
        return other_form
    richer = [kind for kind, data in bundle.items() if data and kind != "text/plain"]
    if any("plotly" in kind for kind in richer) or (obstacle and "plotly" in html.lower()):
        raise NotShownError(
            _("A Plotly chart needs a notebook. Use matplotlib, or put it in go.FigureWidget.")
        )
    if obstacle:
        raise NotShownError(obstacle, html if _UNSEEN.sub("", html) else "")
    if richer:
        raise NotShownError(_("Output of the kind %(kind)s needs a notebook.", kind=richer[0]))
    return _preformatted(bundle.get("text/plain", ""))


def _obstacle_in(html: str) -> str:
    if _SCRIPT.search(html):
        return _("Its HTML has a script, which does not run here. Use a picture or plain HTML.")
    if _OTHER_FILE.search(html):
        return _("Its HTML loads another file or page, which is not fetched here. Embed the file.")
    return ""


def _other_form(bundle: Bundle) -> str:
    if svg := bundle.get("image/svg+xml"):
        return str(svg)
    if markdown := bundle.get("text/markdown"):
        return markdown_html(markdown)
    if latex := bundle.get("text/latex"):
        return maths_html(latex, is_block=True) if is_one_formula(latex) else markdown_html(latex)
    for kind in _PICTURES:
        if data := bundle.get(kind):
            coded = data if isinstance(data, str) else b64encode(data).decode()
            words = escape(_("A picture that the code has drawn"))
            return f'<img class="bw-output" src="data:{kind};base64,{coded}" alt="{words}">'
    if "application/json" in bundle:
        return _preformatted(json.dumps(bundle["application/json"], indent=2, default=str))
    return ""


def _preformatted(text: str) -> str:
    cut = text if len(text) <= LONGEST_PRINT else f"{text[:LONGEST_PRINT]}\u2026"
    return f"<pre>{escape(cut)}</pre>" if text else ""
