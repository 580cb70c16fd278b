"""Lets results show themselves in a notebook."""

from boardwidgets.engine.pictured import Pictured


class Charted(Pictured):
    """Shown as a chart or a table when it is the result of a cell."""

    def as_html(self) -> str:
        from boardwidgets.analysis.results import results_html  # which imports every result

        return results_html(self)

    def _repr_mimebundle_(self, **_: object) -> dict[str, bytes | str]:
        return {"text/html": self.as_html()}
