"""`timeline`."""

from boardwidgets.activities.history import layout
from boardwidgets.activities.history.entries import BY_ID, ENTRIES
from boardwidgets.activities.history.model import Timeline
from boardwidgets.ui.panel_view import PanelView


def timeline() -> PanelView[Timeline]:
    """Return the two families of games. Pupils judge each entry, then see its standing.

    Example:
        bw.timeline()
    """
    model = Timeline()
    actions = {name: getattr(model, name) for name in ("turn_to", "choose", "judge", "put_back")}
    cards = {"timeline": layout.timeline(ENTRIES), "tree": layout.family_tree(ENTRIES)}
    return PanelView(
        model, __package__, "timeline.html", actions, cards=cards, layout=layout, entries=BY_ID
    )
