"""Choosing the picture that goes with a question: one that we draw, or a photograph."""

from dataclasses import dataclass, replace

from boardwidgets.activities.authoring.forms import Entry, Field, Spot, field_for, group
from boardwidgets.activities.authoring.options import Line, Whole, Wholes
from boardwidgets.activities.authoring.values import Value, made_by
from boardwidgets.catalogue import GAMES
from boardwidgets.decks.card_pictures import LONGEST_DESCRIPTION, Photo, read_photo, read_picture
from boardwidgets.engine.board import NAMED_BOARDS
from boardwidgets.engine.options import Pick
from boardwidgets.games.snakes.boards import TITLES
from boardwidgets.language import _, gettext, gettext_noop

# The words for each, an example, and what its numbers are.
_DRAWN = {
    "dots": (gettext_noop("Dots in ten frames"), "7", gettext_noop("How many")),
    "scattered": (gettext_noop("Loose dots"), "7 42", gettext_noop("How many, and which pattern")),
    "pairs": (gettext_noop("Dots in pairs"), "9", gettext_noop("How many")),
    "blocks": (gettext_noop("Tens and ones"), "34", gettext_noop("How many")),
    # Translators: dots in equal rows, to show a multiplication.
    "array": (gettext_noop("An array"), "3 7", gettext_noop("Rows, and dots in a row")),
    "fox": (
        gettext_noop("Fox on a number line"),
        "20 6",
        # Translators: the two numbers to type: where the line ends, and where Fox stands.
        gettext_noop("Its end, and the place"),
    ),
    "arrow": (gettext_noop("An arrow on a line"), "100 30", gettext_noop("Its end, and the place")),
    "bar": (gettext_noop("A fraction bar"), "3 4", gettext_noop("Shaded parts, and all parts")),
    # Translators: counters are small coloured discs.
    "bag": (gettext_noop("A bag of counters"), "3 2 0", gettext_noop("Red, blue and yellow")),
    # Translators: a wheel with numbered sectors, which is spun in place of a die.
    "spinner": (gettext_noop("A spinner"), "1 1 2 5", gettext_noop("Its numbers")),
    "outcomes": (gettext_noop("A grid for two dice"), "6 6", gettext_noop("Sides on each die")),
    "table": (gettext_noop("A two-way table"), "20 14 5 9", gettext_noop("Its four counts")),
}
_DICE = {
    gettext_noop("One die"): "die",
    gettext_noop("Two dice"): "two dice",
    gettext_noop("Six cowrie shells"): "cowries",
}
DESCRIPTION = Line(gettext_noop("What it shows, for those who cannot see it"), LONGEST_DESCRIPTION)


@dataclass(frozen=True)
class Picture(Entry):
    with_boards: bool = True  # which a deck's cards cannot show
    with_games: bool = False  # which need code, and so cannot be kept in a TOML file

    def field(self, spot: Spot) -> Field:
        text = spot.value if isinstance(spot.value, str) else ""
        photo = read_photo(text)
        kind, _space, numbers = text.partition(" ")
        # Translators: a verb. It labels a list of things that can be shown.
        choice = Pick(gettext_noop("Show"), self._answers(text, kind, photo))
        fields = [field_for(choice, spot.inside("kind", spot.value or None, lambda new: new))]
        if photo:
            words = spot.inside("description", photo.description, lambda new: _with(photo, new))
            fields.append(DESCRIPTION.field(words))
        elif kind in _DRAWN:
            fields.append(_numbers(spot, kind, numbers))
        elif kind in TITLES:
            fields.append(_square(spot, kind, numbers))
        upload = spot.inside("photo", None, lambda file: str(Photo(spot.offers.lesson, file, "")))
        fields.append(photo_field(upload, _("Use a photograph"), photo.file if photo else ""))
        return group(spot, gettext(self.words), fields)

    def _answers(self, text: str, kind: str, photo: Photo | None) -> dict[str, Value]:
        answers: dict[str, Value] = {gettext_noop("No picture"): None}
        if photo:
            answers[gettext_noop("The photograph")] = text
        if self.with_boards:
            answers |= {words: text if name == kind else name for name, words in TITLES.items()}
            answers |= _DICE
        if self.with_games:
            others = [game.rules for game in GAMES.values()][1:]
            answers |= {rules.title: made_by(rules.__name__) for rules in others}
        for name, (words, example, _label) in _DRAWN.items():
            answers[words] = text if name == kind else f"{name} {example}"
        return answers


def photo_field(spot: Spot, words: str, file: str) -> Field:
    return Field(spot.path, "photo", words, file, fill=spot.put)


def _with(photo: Photo, description: str) -> str:
    return str(photo._replace(description=description))


def _numbers(spot: Spot, kind: str, numbers: str) -> Field:
    def whole(new: list[int]) -> str:
        return str(read_picture(" ".join([kind, *map(str, new)])))

    _words, _example, label = _DRAWN[kind]
    return Wholes(label, 0, 9999).field(spot.inside("numbers", numbers.split(), whole))


def _square(spot: Spot, board: str, square: str) -> Field:
    option = Whole(gettext_noop("Fox's square"), 0, NAMED_BOARDS[board].size - 1, may_be_blank=True)
    own = spot.inside("square", square, lambda new: board if new is None else f"{board} {new}")
    return replace(option.field(own), help=_("Leave it blank to show the whole board."))
