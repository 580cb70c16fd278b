"""The sets of colours that a made game can choose from. `drawing` knows what each looks like."""

from boardwidgets.language import gettext_noop

USUAL_PALETTE = "classic"
PALETTES = {
    # Translators: this and the next six name sets of colours for a board.
    USUAL_PALETTE: gettext_noop("Classic"),
    "sea": gettext_noop("Sea"),
    "forest": gettext_noop("Forest"),
    "sunset": gettext_noop("Sunset"),
    "sweets": gettext_noop("Sweets"),
    "night": gettext_noop("Night"),
    "space": gettext_noop("Outer space"),
}
