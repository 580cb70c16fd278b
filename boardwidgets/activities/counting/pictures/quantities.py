"""A number as something to count, in the form that suits the child's range."""

from boardwidgets.activities.counting.model.tasks import LARGEST_IN_FRAMES
from boardwidgets.drawing import prompts
from boardwidgets.drawing.quantities import blocks, ten_frames
from boardwidgets.drawing.shapes import Area, Picture, fitted


def quantity(number: int, top: int) -> Picture:
    """Return a number in the form that suits children who count up to `top`."""
    return ten_frames(number) if top <= LARGEST_IN_FRAMES else blocks(number)


def beside_its_quantity(number: int, top: int, text: str, is_wanted: bool) -> Picture:
    """Return one of two numbers that have been mixed up."""
    shapes = prompts.plate(Area(6, 0, 390, 170), prompts.LIT if is_wanted else prompts.SPENT)
    shapes.append(prompts.numeral(Area(14, 0, 140, 170), text))
    return Picture(402, 170, shapes + fitted(quantity(number, top), Area(156, 14, 228, 142)))
