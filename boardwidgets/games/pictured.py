"""Lets boards, rules and matches show themselves in a notebook."""


class Pictured:
    """Shown as a picture when it is the result of a cell."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, bytes | str]:
        from boardwidgets.drawing.stills import mimebundle

        return mimebundle(self)
