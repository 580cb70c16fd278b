"""Still copies of the diagrams and boards on a pupil's screen, for the projector."""

from functools import partial

from boardwidgets import narration, templates, ui
from boardwidgets.activities import diagrams
from boardwidgets.activities.dashboard.model.showcase import Pick
from boardwidgets.activities.dashboard.model.watching import Drawing
from boardwidgets.activities.diagrams.model.building import Building
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.workshop.view import WorkshopView
from boardwidgets.drawing.shapes import Picture, Text
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.players import ANIMALS, TOKEN_NAMES
from boardwidgets.engine.rules import Rules
from boardwidgets.ids import id_from
from boardwidgets.language import _, gettext
from boardwidgets.marking.quantities import read_number
from boardwidgets.match import Match
from boardwidgets.phrases import listed
from boardwidgets.stills import nameless_picture, picture_of
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.shell import Shell


def drawing_on(shell: Shell) -> Drawing | None:
    if isinstance(shell, BoardShell) and shell.match:
        return drawing_of_match(shell.match)
    if isinstance(shell, WorkshopView):
        return _drawing_of_rules(shell.model.draft.rules)
    if isinstance(shell, ActivityView) and isinstance(shell.model, Building):
        return _drawing_of_diagram(shell.model)
    return None


def drawing_of_match(match: Match) -> Drawing:
    rules = match.rules
    places = (listed(narration.whereabouts(rules, at) for at in own) for own in match.positions)
    words = " ".join(
        _("%(name)s: %(places)s.", name=gettext(TOKEN_NAMES[animal]), places=each)
        for animal, each in zip(ANIMALS, places, strict=False)
    )
    pick = Pick(id_from(f"{rules!r} {words}"), "board", gettext(rules.title), words)
    return Drawing(pick, lambda: _wordless(nameless_picture(match)))


def _drawing_of_rules(rules: Rules) -> Drawing:
    race = as_race(rules)
    words = narration.describe_jumps(race) if race else ""
    pick = Pick(id_from(repr(rules)), "board", gettext(rules.title), words)
    return Drawing(pick, lambda: _wordless(picture_of(rules)))


def _drawing_of_diagram(model: Building) -> Drawing:
    html = partial(
        templates.render,
        f"{model.diagram.drawing}.html",
        diagrams.__name__,
        ui.__name__,
        model=model,
        prefix="bw-picked",
        read_number=read_number,
        **model.diagram.parts,
    )
    pick = Pick(id_from(f"{model.request} {model.to_text()}"), "diagram", model.step.ask, "")
    return Drawing(pick, html)


def _wordless(picture: Picture) -> str:
    """A board's writing is too small for the back row, and may be names or a pupil's own words."""
    shapes = [each for each in picture.shapes if not isinstance(each, Text)]
    return to_svg(picture._replace(shapes=shapes))
