"""The view of an activity that is one template and a list of actions."""

from collections.abc import Callable

from boardwidgets import templates
from boardwidgets.ui.activity_view import A, ActivityView
from boardwidgets.ui.panel import LONGEST_TYPING, Actions, Panel, from_page
from boardwidgets.ui.parts import group, styled


class PanelView(ActivityView[A]):
    """Draws the template after every action. It can use the parts in `sheets/_toolkit.html`.

    The template is given `model`, any other values, and a `prefix` for its elements' ids.
    That changes when the work is replaced, so that each box then shows the work afresh.
    The model moves the focus to an element by the name in its `data-part`.
    """

    def __init__(
        self,
        model: A,
        package: str,
        template: str,
        actions: Actions,
        picture: Callable[[], str] = str,
        **values: object,
    ) -> None:
        """`picture` returns HTML for beside the template. It is sent only when it changes."""
        super().__init__(model)
        self._package = package
        self._template = template
        self._picture_html = picture
        self._values = values
        checked = {name: from_page(each, LONGEST_TYPING) for name, each in actions.items()}
        self._panel = Panel({name: self.act(each) for name, each in checked.items()})
        self._picture = styled(Panel({}), "bw-beside")
        self.lay_out(group("bw-layout", self._picture, self._panel))

    def draw(self) -> None:
        self._picture.html = self._picture_html()
        self._panel.html = templates.render(
            self._template,
            self._package,
            __package__,
            model=self.model,
            prefix=f"bw-{self._panel.model_id[:8]}-{self.model.loads}",
            **self._values,
        )

    def show_message(self) -> None:
        """The template has already shown it."""

    def say(self, text: str) -> None:
        self.model.message = text
        self.draw()

    def move_focus(self, part: str, value: int | None) -> None:
        self.bridge.move_focus(f'[data-part="{part}"]', value)
