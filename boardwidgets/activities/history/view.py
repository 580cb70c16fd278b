"""The games' history to explore, as a timeline or a family tree."""

from functools import partial
from html import escape

from boardwidgets.activities.history import pictures
from boardwidgets.activities.history.model import VIEWS, Entry, Timeline, entries
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import group, show, status
from boardwidgets.ui.scene import Scene, Target

_PAINTERS = {"timeline": pictures.timeline, "tree": pictures.family_tree}


def timeline() -> "TimelineView":
    """Return the two families of games. Each entry tells its standing and its sources.

    Example:
        bw.timeline()
    """
    return TimelineView(Timeline())


class TimelineView(ActivityView[Timeline]):
    def __init__(self, model: Timeline) -> None:
        super().__init__(model)
        self._scene, self._detail = Scene(self.act(model.choose)), status("bw-card bw-detail")
        self._views = {
            view: self.button(name, partial(model.turn_to, view)) for view, name in VIEWS.items()
        }
        steps = group("bw-steps", *self._views.values())
        self.lay_out(group("bw-lab bw-history", steps, self._scene, self._detail, self.message))

    def draw(self) -> None:
        view, chosen, every = self.model.work.view, self.model.chosen, entries()
        for each, button in self._views.items():
            mark(button, aria_pressed=each == view)
        for part in (self._scene, self._detail):
            show(part, view in VIEWS)
        if view not in VIEWS:
            return
        picture, cards = _PAINTERS[view](every)
        self._scene.set_backdrop(picture)
        self._scene.show(VIEWS[view], pictures.chosen(cards[chosen]) if chosen in cards else ())
        self._scene.offer(
            Target(at, f"{every[at].name}, {every[at].when}, {every[at].standing}", card)
            for at, card in cards.items()
        )
        invitation = "Tap a card to see what is known, and who says so."
        self._detail.value = _told(every[chosen]) if chosen in cards else invitation


def _told(entry: Entry) -> str:
    facts = {
        f"{entry.name} ({entry.when})": entry.text,
        "Standing": f"{entry.standing}.",
        f"Link to {entry.parent or entry.relative}": entry.link,
        "Sources": f"{'; '.join(entry.sources)}.",
    }
    return "<br>".join(
        f"<b>{escape(name)}:</b> {escape(fact)}" for name, fact in facts.items() if fact
    )
