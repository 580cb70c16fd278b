"""`timeline`."""

from boardwidgets.activities.history import layout
from boardwidgets.activities.history.model import Timeline, entries
from boardwidgets.ui.panel_view import PanelView


def timeline() -> PanelView[Timeline]:
    """Return the two families of games. Pupils judge each entry, then see its standing.

    Example:
        bw.timeline()
    """
    model = Timeline()
    actions = {name: getattr(model, name) for name in ("turn_to", "choose", "judge", "put_back")}
    cards = {"timeline": layout.timeline(entries()), "tree": layout.family_tree(entries())}
    return PanelView(model, __package__, "timeline.html", actions, cards=cards, layout=layout)
