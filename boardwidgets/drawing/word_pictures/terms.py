"""Finds a word's picture by its term in the glossary.

A picture can be opened in the middle of a question, so its example is not one that we ask.
"""

from boardwidgets.drawing import prompts
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.word_pictures import chance, data, numbers
from boardwidgets.drawing.word_pictures.parts import HEIGHT, WIDTH

PICTURES = numbers.PICTURES | chance.PICTURES | data.PICTURES


def word_picture(term: str) -> tuple[Picture, str]:
    """Return a picture on a pale ground, and a sentence that says what it shows."""
    shapes, words = PICTURES[term]()
    return Picture(WIDTH, HEIGHT, [*prompts.panel(WIDTH, HEIGHT), *shapes]), words
