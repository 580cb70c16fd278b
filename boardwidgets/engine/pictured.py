"""Lets boards, rules and matches show themselves in a notebook."""


class Pictured:
    """Shown as a picture when it is the result of a cell."""

    def as_html(self) -> str:
        from boardwidgets.drawing.stills import as_html

        return as_html(self)

    def _repr_mimebundle_(self, **_: object) -> dict[str, bytes | str]:
        from boardwidgets.drawing.stills import mimebundle

        return mimebundle(self)
