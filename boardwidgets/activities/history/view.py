"""The games' history to explore, as a timeline or a family tree."""

from functools import partial
from html import escape

from boardwidgets.activities.history import pictures
from boardwidgets.activities.history.model import GRADES, VIEWS, Entry, Timeline, entries
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.classroom import may_reveal
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import full_screen_button, group, show, status, styled
from boardwidgets.ui.scene import Scene, Target

_PAINTERS = {"timeline": pictures.timeline, "tree": pictures.family_tree}


def timeline() -> "TimelineView":
    """Return the two families of games. Pupils judge each entry, then see its standing.

    Example:
        bw.timeline()
    """
    return TimelineView(Timeline())


class TimelineView(ActivityView[Timeline]):
    def __init__(self, model: Timeline) -> None:
        super().__init__(model)
        self._scene = Scene(self.act(model.choose))
        self._detail = status("bw-card bw-detail")
        self._views = {
            view: self.button(name, partial(model.turn_to, view)) for view, name in VIEWS.items()
        }
        self._list = styled(Buttons(self.act(model.choose)), "bw-card-list")  # for a phone
        grades = (self.button(each.title(), partial(model.judge, each)) for each in GRADES)
        self._grades = group("bw-exits bw-choices", *grades)
        judging = group("bw-form bw-judging", self._detail, self._grades)
        self.focusable["detail"] = mark(judging, tabindex="-1")
        steps = group("bw-steps", *self._views.values(), full_screen_button())
        parts = steps, self._scene, self._list, judging, self.message
        self.lay_out(group("bw-lab bw-history", *parts))

    def draw(self) -> None:
        model = self.model
        every = entries()
        view = model.view
        chosen = model.chosen
        for each, button in self._views.items():
            mark(
                button,
                aria_pressed=each == view,
                aria_disabled=not may_reveal(self.device.classroom),
            )
        for part in (self._scene, self._list, self._detail, self._grades):
            show(part, view in VIEWS)
        if view not in VIEWS:
            return
        picture, cards = _PAINTERS[view](every, model.grade_of)
        names = {
            at: f"{every[at].name}, {every[at].when}, {model.grade_of(every[at]) or 'not judged'}"
            for at in cards
        }
        self._scene.set_backdrop(picture)
        self._scene.show(VIEWS[view], pictures.chosen(cards[chosen]) if chosen in cards else ())
        self._scene.offer(Target(at, names[at], card) for at, card in cards.items())
        self._list.items = [
            Key(value=at, label=names[at], html=self._row(every[at]), pressed=at == chosen)
            for at in sorted(cards, key=lambda at: self._line_of(every[at]))
        ]
        entry = every[chosen] if chosen in cards else None
        theirs = model.work.judged.get(entry.id) if entry else None
        self._detail.value = _told(entry, theirs) if entry else "Tap a card, and judge it."
        show(self._grades, bool(entry and not theirs))

    def _row(self, entry: Entry) -> str:
        depth = len(self._line_of(entry)) - 1
        facts = ", ".join(filter(None, [entry.when, self.model.grade_of(entry)]))
        name = f"\u21b3 {entry.name}" if depth else entry.name
        return f'<span style="--bw-depth: {depth}"><b>{escape(name)}</b> {escape(facts)}</span>'

    def _line_of(self, entry: Entry) -> list[tuple[int, str]]:
        """Return an entry's year and name, and in the tree, its ancestors' before that."""
        parents = [each for each in entries() if each.name == entry.parent]
        earlier = self._line_of(parents[0]) if parents and self.model.view == "tree" else []
        return [*earlier, (entry.year, entry.name)]


def _told(entry: Entry, theirs: str | None) -> str:
    facts = {
        f"{entry.name} ({entry.when})": entry.text,
        "Standing": theirs and f"you said {theirs}. We say {entry.standing}.",
        f"Link to {entry.parent or entry.relative}": theirs and entry.link,
    }
    told = "<br>".join(
        f"<b>{escape(name)}:</b> {escape(fact)}" for name, fact in facts.items() if fact
    )
    sources = escape("; ".join(entry.sources))
    return f"{told}<details><summary>Sources</summary>{sources}.</details>"
