"""`diagram`."""

from collections.abc import Callable, Iterator
from itertools import islice

from boardwidgets import checks
from boardwidgets.activities.diagrams.model.building import Building
from boardwidgets.activities.diagrams.model.diagram import Diagram
from boardwidgets.activities.diagrams.model.kinds import KINDS, made, named_diagram
from boardwidgets.activities.kit.pictures import illustration
from boardwidgets.errors import RulesError
from boardwidgets.language import ENGLISH, in_language
from boardwidgets.marking.quantities import read_number
from boardwidgets.phrases import listed
from boardwidgets.ui.panel_view import PanelView

_MOST_ITEMS = 100  # more than any diagram takes


def diagram(name: str, *, key: str | None = None, **details: object) -> PanelView[Building]:
    """Return a diagram for a pupil to build, which checks itself.

    Args:
        name: "dot-plot", "scale", "sample-space", "tree", "two-way-table", "venn",
            "frequency-tree", "multiples" or "common-multiples"; or a lesson and its part.
        key: A name for it, so that its cell can be moved and keep its work.
        details: What that kind is made from, such as a dot plot's values.

    Example:
        bw.diagram("dot-plot", values=[7, 5, 9, 5, 12], title="Turns")
    """
    key = None if key is None else checks.short_text("key", key, 100)
    if "/" in str(name):
        if details:
            raise RulesError(f"{name} is ready made, so it takes no {listed(details, 'or')}.")
        drawn, in_english = _in_both_languages(lambda: named_diagram(str(name)))
        return _view(Building(drawn, [name], key or name, in_english))
    checks.one_of("A diagram's name", name, list(KINDS))
    # An iterator could be read only once.
    kept = {option: _lasting(given) for option, given in details.items()}
    drawn, in_english = _in_both_languages(lambda: made(name, **kept))  # type: ignore[arg-type]
    answers = [[piece.id, piece.answer] for step in drawn.steps for piece in step.pieces]
    return _view(Building(drawn, [name, answers], key, in_english))


def _lasting(given: object) -> object:
    return list(islice(given, _MOST_ITEMS)) if isinstance(given, Iterator) else given


def _in_both_languages(make: Callable[[], Diagram]) -> tuple[Diagram, Diagram]:
    with in_language(ENGLISH):
        in_english = make()
    return make(), in_english


def _view(model: Building) -> PanelView[Building]:
    names = "write", "pick", "take", "place", "check", "show_answer", "ask_to_start_again"
    return PanelView(
        model,
        __package__,
        "diagram.html",
        {name: getattr(model, name) for name in names},
        picture=str,  # a diagram places its own
        illustration=illustration(model.diagram.picture),
        read_number=read_number,
        **model.diagram.parts,
    )
