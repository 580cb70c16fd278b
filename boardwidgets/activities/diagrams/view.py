"""`diagram`."""

from functools import partial

from boardwidgets import checks, templates
from boardwidgets.activities.diagrams.model.building import Building
from boardwidgets.activities.diagrams.model.kinds import KINDS, made, named_diagram
from boardwidgets.activities.kit.pictures import illustration
from boardwidgets.errors import RulesError
from boardwidgets.marking.quantities import read_number
from boardwidgets.phrases import listed
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import close_all, styled


def diagram(name: str, *, key: str | None = None, **details: object) -> "BuildingView":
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
    if "/" not in str(name):
        checks.one_of("A diagram's name", name, list(KINDS))
        drawn = made(name, **details)  # type: ignore[arg-type]
        answers = [[piece.id, piece.answer] for step in drawn.steps for piece in step.pieces]
        return BuildingView(Building(drawn, [name, answers], key))
    if details:
        raise RulesError(f"{name} is ready made, so it takes no {listed(details, 'or')}.")
    return BuildingView(Building(named_diagram(str(name)), [name], key or name))


class BuildingView(ActivityView[Building]):
    def __init__(self, model: Building) -> None:
        super().__init__(model)
        actions = "write", "pick", "take", "place", "check", "show_answer", "ask_to_start_again"
        self._panel = Panel({name: self.act(getattr(model, name)) for name in actions})
        self._render = partial(
            templates.render,
            "diagram.html",
            __package__,
            building=model,
            picture=illustration(model.diagram.picture),
            read_number=read_number,
            **model.diagram.parts,
        )
        self.focusable["step"] = self._panel
        self.lay_out(styled(self._panel, "bw-diagram"))

    def draw(self) -> None:
        # With a new name every box is replaced, and so shows the work and not what was typed.
        self._panel.html = self._render(name=f"bw-{self._panel.model_id[:8]}-{self.model.loads}")

    def say(self, text: str) -> None:
        self.model.message = text
        self.draw()

    def close(self) -> None:
        close_all(self.message)  # which is never laid out, as the template has its own
        super().close()
