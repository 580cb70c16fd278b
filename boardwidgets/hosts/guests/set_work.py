"""The widgets for a game or a quiz that a teacher has set."""

from collections.abc import Iterator
from html import escape

import ipywidgets as ipw

from boardwidgets.activities.kit.view.quiz import quiz
from boardwidgets.activities.play.view.game import GameView
from boardwidgets.engine.players import Bot, Player
from boardwidgets.language import gettext
from boardwidgets.match import Match
from boardwidgets.room.lessons import SetWork
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.slots import Request, new_slot


def widgets_for(work: SetWork, name: str) -> Iterator[ipw.Widget]:
    """Yield a heading, then the game or quiz. The others are bots, so every answer is theirs."""
    title = escape(gettext(work.title))
    yield Panel({}, f'<div class="bw-prose"><h1 dir="auto">{title}</h1></div>')
    if work.rules:
        slot = new_slot(Request("set-game", []))
        classroom = current_page().host.classroom(slot.name)
        pupil = Player(name, token=classroom.picture if classroom else None)
        bots = [Bot("easy")] * ((work.rules.seats or 2) - 1)
        yield GameView(Match(work.rules, [pupil, *bots]), slot, seats_pupil=False)
    if work.deck:
        yield quiz(work.deck, most=work.questions)
