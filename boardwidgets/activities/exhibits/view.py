"""`exhibits`."""

from boardwidgets import checks, templates
from boardwidgets.activities.exhibits.model import LONGEST_NOTE, Gallery
from boardwidgets.activities.kit.model.named_questions import named_quiz
from boardwidgets.content.exhibits import image_address, named_exhibits
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions, Panel
from boardwidgets.ui.parts import group, styled


def exhibits(name: str) -> "GalleryView":
    """Return drawings of objects. Pupils say what they notice, read the label, then are asked.

    Args:
        name: A lesson and its part, which is in both its exhibits.toml and its questions.toml.

    Example:
        bw.exhibits("toy-shop/objects")
    """
    name = checks.short_text("The exhibits' name", name, 200)
    return GalleryView(Gallery(named_exhibits(name), named_quiz(name), name))


class GalleryView(ActivityView[Gallery]):
    """The drawing is a panel of its own, so it is sent only when a pupil turns to it."""

    def __init__(self, model: Gallery) -> None:
        super().__init__(model)
        self._images = {id_: image_address(each.drawing) for id_, each in model.exhibits.items()}
        actions: Actions = {
            "look_closely": lambda id_, number: model.look_closely(model.question(id_), number),
            "write_note": lambda id_, typed: model.write_note(model.question(id_), typed),
            "say_aloud": lambda id_: model.say_aloud(model.question(id_)),
            "open_label": lambda id_: model.open_label(model.question(id_)),
            "turn_to": lambda id_: model.turn_to(model.question(id_)),
            "give": lambda id_, words: model.give(model.question(id_), words),
        }
        self._drawing_panel = styled(Panel({}), "bw-spread")
        self._form = Form(self, __package__, "gallery.html", actions)
        self.lay_out(group("bw-layout", self._drawing_panel, self._form))

    def draw(self) -> None:
        shown = self.model.questions[self.model.at].id
        drawing_id = f"bw-{self.model_id[:8]}-drawing-{shown}"
        self._drawing_panel.html = templates.render(
            "background.html", __package__, drawing_id=drawing_id, address=self._images[shown]
        )
        self._form.draw(drawing_id=drawing_id, longest_note=LONGEST_NOTE)
