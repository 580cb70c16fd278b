"""`exhibits`."""

from boardwidgets import checks
from boardwidgets.activities.exhibits.model import LONGEST_NOTE, Gallery
from boardwidgets.activities.kit.model.named_questions import named_quiz
from boardwidgets.content.exhibits import image_address, named_exhibits
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.panel_view import PanelView


def exhibits(name: str) -> PanelView[Gallery]:
    """Return drawings of objects. Pupils say what they notice, read the label, then are asked.

    Args:
        name: A lesson and its part, which is in both its exhibits.toml and its questions.toml.

    Example:
        bw.exhibits("toy-shop/objects")
    """
    name = checks.short_text("The exhibits' name", name, 200)
    model = Gallery(named_exhibits(name), named_quiz(name), name)
    images = {id_: image_address(each.drawing) for id_, each in model.exhibits.items()}
    actions: Actions = {
        "look_closely": lambda id_, number: model.look_closely(model.question(id_), number),
        "write_note": lambda id_, typed: model.write_note(model.question(id_), typed),
        "say_aloud": lambda id_: model.say_aloud(model.question(id_)),
        "open_label": lambda id_: model.open_label(model.question(id_)),
        "turn_to": lambda id_: model.turn_to(model.question(id_)),
        "give": lambda id_, words: model.give(model.question(id_), words),
    }
    return PanelView(
        model, __package__, "gallery.html", actions, images=images, longest_note=LONGEST_NOTE
    )
