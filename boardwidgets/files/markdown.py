"""Renders Markdown and its formulas. Anybody may have written it, so the HTML can run nothing."""

from functools import lru_cache
from html import escape

import mistune

from boardwidgets.files.maths import maths_html
from boardwidgets.files.safe_html import SafeHtml, safe_html

_MARKDOWN = mistune.create_markdown(escape=False, plugins=["table", "strikethrough", "url", "math"])
assert isinstance(_MARKDOWN.renderer, mistune.HTMLRenderer)
_MARKDOWN.renderer.register("inline_math", lambda _, latex: maths_html(latex, is_block=False))
_MARKDOWN.renderer.register("block_math", lambda _, latex: maths_html(latex, is_block=True))


def markdown_html(source: str) -> str:
    return rendered(source).html


@lru_cache(maxsize=100)  # a room shows the same words to each pupil
def rendered(source: str) -> SafeHtml:
    try:
        return safe_html(str(_MARKDOWN(source)))
    except RecursionError:
        return SafeHtml(f"<p>{escape(source)}</p>", (), is_whole=False)
