"""What the parrot says before a sitting and after it. It never speaks of a level or a score."""

from boardwidgets.activities.counting.model.script import sentences
from boardwidgets.activities.number_path.model.journey import LADDER, Place, land_name
from boardwidgets.activities.number_path.model.turns import Face
from boardwidgets.engine.players import token_name
from boardwidgets.language import _


def choosing(has_nicknames: bool) -> str:
    if has_nicknames:
        return _("Tap your own picture.")
    return _("Hold Grown-ups to add the children's names. Or tap Fox to try it, with nothing kept.")


def damaged() -> str:
    return _("Please fetch a grown-up. This child's record cannot be read, so nothing can be kept.")


def welcome(child: str | None, place: Place, is_under_way: bool) -> str:
    hello = _("Hello, %(name)s!", name=child) if child else _("Hello!")
    if is_under_way:
        return sentences(hello, _("Tap the green button to carry on."))
    asleep = "" if place.finished else _("This is your path. Its snakes are fast asleep.")
    return sentences(hello, asleep, _("Tap the green button to begin."))


def ending(place: Place, picture: str, next_child: Face | None) -> str:
    sticker = token_name(place.latest_sticker(picture))
    won = _("All done for today. Your new sticker is %(sticker)s.", sticker=sticker)
    if next_child:
        last = _("Now please fetch %(name)s.", name=next_child.name)
    else:
        last = _("See you next time!")
    return sentences(won, _news_of_the_move(place), last)


def _news_of_the_move(place: Place) -> str:
    if place.square == 1:
        # Translators: land is such as "the meadow" or "the sea".
        return _("You have reached %(land)s!", land=land_name(place.land_number))
    return _("Up the ladder!") if place.square == LADDER[1] else ""
