"""The screen that asks whose work it is."""

from collections.abc import Callable
from functools import partial

from boardwidgets import templates
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.screen_host import ScreenHost
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.hosts.site.sign_in import SignIn
from boardwidgets.room.lessons import Lesson
from boardwidgets.ui.panel import Panel


class SignInScreen(ScreenHost):
    def __init__(self, guest: Guest, pager: Pager, lesson: Lesson, model: SignIn) -> None:
        super().__init__(guest)
        self._pager = pager
        self._lesson = lesson
        self.model = model

    def show(self) -> None:
        self.enter(self._make_panel)
        self._draw()
        self._pager.body.children = [self.panel]

    def _make_panel(self) -> None:
        model = self.model
        actions: dict[str, Callable[..., None]] = {
            "choose": model.choose,
            "everybody": model.show_everybody,
            "add": model.add,
            "guest": model.add_guest,
            "class": model.choose_class,
            "claim": model.claim,
        }
        self.panel = Panel({name: partial(self._act, each) for name, each in actions.items()})

    def _act(self, action: Callable[..., None], *arguments: object) -> None:
        action(*arguments)
        if not self.is_closed:  # or the lesson has taken its place
            self._draw()

    def _draw(self) -> None:
        title = self._lesson.wording(self._lesson.title)
        self.panel.html = templates.render(
            "sign_in.html", __package__, model=self.model, title=title, longest=LONGEST_NAME
        )
        self._pager.mark_outside(f"sign-in/{self.model.step}", title, self._lesson)
