"""The place where a child plays, with the door to what a grown-up sees instead."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import ipywidgets as ipw
from markupsafe import Markup

from boardwidgets import templates
from boardwidgets.activities.counting.model.child import ChildActivity
from boardwidgets.activities.counting.model.rounds import EVERYBODY
from boardwidgets.activities.counting.pictures.tasks import SPROUT, STAR
from boardwidgets.drawing.svg import to_svg
from boardwidgets.language import _
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions, Panel
from boardwidgets.ui.parts import set_class, show, styled

_PRIZES = {True: Markup(to_svg(STAR)), False: Markup(to_svg(SPROUT))}


class Trail(NamedTuple):
    """Stepping stones across the top, one for each task, with the child's picture on them."""

    results: Sequence[bool | None]  # a star, a seedling, or only that the task is done
    length: int
    token: str


class ChildFrame(ipw.Box):
    """Puts any `play` in a meadow, with a parrot who says the model's words.

    `settings` is a template in `package` that extends `_settings.html`. `actions` are its own,
    and go back to the child's side with "go_back" if that takes more than closing the settings.
    """

    def __init__(
        self,
        owner: ActivityView[Any],
        play: ipw.Box,
        settings: str,
        actions: Actions,
        package: str = __package__,
    ) -> None:
        self._owner = owner
        self._model: ChildActivity[Any] = owner.model
        model = self._model
        shared: Actions = {
            "repeat": model.repeat,
            "open_settings": model.open_settings,
            "go_back": model.close_settings,
            "show_card": model.show_settings_card,
            "set_speaking": model.set_speaking,
            "set_own_digits": model.set_own_digits,
            "add": model.add_typed,
            "download_records": model.download_records,
        }
        actions = {**shared, **actions}
        files = {"open_list": model.open_list}
        self._play = styled(play, "bw-child")
        self._parrot = styled(Form(owner, __package__, "parrot.html", actions), "bw-perch")
        self._settings = styled(
            Form(owner, (package, __package__), settings, actions, files), "bw-adult"
        )
        self._edges = styled(Form(owner, __package__, "frame.html", actions), "bw-spread")
        meadow = styled(Panel({}, templates.render("meadow.html", __package__)), "bw-meadow")
        super().__init__([meadow, self._play, self._parrot, self._settings, self._edges])
        styled(self, "bw-play bw-small-hands")
        bridge = owner.bridge
        bridge.listen(
            too_short=lambda: owner.say(_("Grown-ups: keep that button pressed for a second."))
        )
        redraw = bridge.guarded(lambda _change: owner.redraw())
        bridge.observe(redraw, ["has_voice", "is_upright", "is_upright_phone"])

    def draw(
        self, playing: Sequence[str | None], trail: Trail | None = None, **settings: object
    ) -> None:
        """Show the child's side or the grown-up's, and whose records are being added to."""
        at_settings = self._model.at_settings
        # With no count of loads in their ids, the announcer and the focus outlast a new game.
        if at_settings:
            self._settings.draw(loads=0, everybody=EVERYBODY, **settings)
        else:
            self._parrot.draw(loads=0)
        if (classroom := self._model.device.classroom) and self._owner.is_seen:
            classroom.note_voice(self._model.device.has_voice)
        names = [name for name in playing if name]
        self._edges.draw(loads=0, playing=names, trail=trail, prizes=_PRIZES)
        show(self._play, not at_settings)
        show(self._parrot, not at_settings)
        show(self._settings, at_settings)
        set_class(self, "bw-at-settings", at_settings)
