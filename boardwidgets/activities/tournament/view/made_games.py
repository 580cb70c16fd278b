"""A game that somebody has made, as any page shows it: its board, its rules and its seats."""

from functools import lru_cache

from markupsafe import Markup

from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.language import _, current_language
from boardwidgets.rule_book import describe_die, written_rules
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.stills import picture_of


def picture(game: MadeGame) -> Markup:
    html = Markup('<span class="bw-made-board" role="img" aria-label="{}">{}</span>')
    label = _("The board of %(game)s", game=game.title)
    return html.format(label, _board(game.rules, current_language()))


def rules_list(game: MadeGame) -> Markup:
    items = Markup().join(Markup("<li>{}</li>").format(each) for each in written_rules(game.rules))
    html = Markup('<ul class="bw-made-rules" tabindex="0" aria-label="{}">{}</ul>')
    return html.format(_("The rules"), items)


def seat_terms(rules: Rules, seat: int) -> str:
    """Return what a seat plays with, or nothing if the game's seats are all alike."""
    if not rules.seats:
        return ""
    # Translators: said of a player.
    terms = [_("Goes first.") if seat == 0 else _("Seat %(number)s.", number=seat + 1)]
    if (race := as_race(rules)) and rules.start_of(seat):
        square = race.numeral(rules.start_of(seat))
        terms.append(_("Starts on square %(square)s.", square=square))
    if len(set(rules.dice)) > 1:
        # Translators: said of a player. die is such as "a die numbered 1 to 6".
        terms.append(_("Uses %(die)s.", die=describe_die(rules.die_of(seat))))
    return " ".join(terms)


@lru_cache(64)
def _board(rules: Rules, _language: object) -> Markup:
    return Markup(to_svg(picture_of(rules)))
