"""The view of an activity that is one template and a list of actions."""

from collections.abc import Callable

from boardwidgets.ui.activity_view import A, ActivityView
from boardwidgets.ui.form import Form, WithPicture
from boardwidgets.ui.panel import Actions


class PanelView(ActivityView[A]):
    """Draws its `Form` after every action, with any other values that it was given."""

    def __init__(
        self,
        model: A,
        package: str,
        template: str,
        actions: Actions,
        picture: Callable[[], str] = str,
        **values: object,
    ) -> None:
        super().__init__(model)
        self._values = values
        self._form = Form(self, package, template, actions)
        self._layout = WithPicture(self._form, picture)
        self.lay_out(self._layout)

    def draw(self) -> None:
        self._layout.draw()
        self._form.draw(**self._values)
