"""Asks whether to carry on with the game that the browser kept."""

from html import escape

from boardwidgets.match import Match
from boardwidgets.phrases import listed
from boardwidgets.stills import picture_of
from boardwidgets.ui.parts import Screen, button, group, status, styled, unspoken, words
from boardwidgets.ui.timers import Action


class OfferScreen(Screen):
    def __init__(self, saved: Match, carry_on: Action, start_afresh: Action) -> None:
        self._message = status()
        picture = unspoken(picture_of(saved))
        exits = group(
            "bw-exits",
            button("Show it" if saved.over else "Carry on", carry_on, "bw-primary"),
            button("Start afresh", start_afresh),
        )
        super().__init__([self._message, exits, words("bw-preview", picture)])
        styled(self, "bw-offer")
        names = listed(player.name for player in saved.players)
        if saved.over:
            self.say(f"There is a finished game of {saved.rules.title} with {names}.")
        else:
            self.say(f"There is an unfinished game of {saved.rules.title} with {names}.")

    def say(self, text: str) -> None:
        self._message.value = escape(text)
