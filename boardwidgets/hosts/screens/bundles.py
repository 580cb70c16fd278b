"""One output, as Jupyter describes it. The site imports this before any widget library."""

from typing import Any

from boardwidgets.pictured import Pictured

Bundle = dict[str, Any]  # one output, by MIME type

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
FAILURE = "application/vnd.boardwidgets.failure"  # holds an error that a callback raised
LONGEST_PRINT = 20_000

_REPR_METHODS = {
    "_repr_html_": "text/html",
    "_repr_svg_": "image/svg+xml",
    "_repr_markdown_": "text/markdown",
    "_repr_latex_": "text/latex",
    "_repr_png_": "image/png",
    "_repr_jpeg_": "image/jpeg",
    "_repr_javascript_": "application/javascript",
}


def bundle_of(value: object) -> Bundle:
    """Return the ways in which a value can be shown. The site has no IPython to ask."""
    if isinstance(value, Pictured):
        return {"text/html": value.as_html()}
    bundle: Bundle = {"text/plain": repr(value)}
    for method, kind in _REPR_METHODS.items():
        if hasattr(type(value), method) and (data := getattr(value, method)()):
            bundle[kind] = _without_metadata(data)
    if own_bundle := getattr(type(value), "_repr_mimebundle_", None):
        bundle |= _without_metadata(own_bundle(value, include=None, exclude=None)) or {}
    return bundle


def _without_metadata(data: Any) -> Any:
    return data[0] if isinstance(data, tuple) else data
