"""Lets a value show itself as the result of a cell.

A board should not know how it is drawn, so the module that draws it registers a painter here.
"""

from functools import singledispatch

Bundle = dict[str, bytes | str]  # by media type, as Jupyter takes them


class Pictured:
    """A subclass has its own `as_html`, or a function registered with `html_of`."""

    def as_html(self) -> str:
        return html_of(self)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return bundle_of(self)


@singledispatch
def html_of(thing: Pictured) -> str:
    raise NotImplementedError(f"Nothing draws a {type(thing).__name__}.")


@singledispatch
def bundle_of(thing: Pictured) -> Bundle:
    return {"text/html": thing.as_html()}
