"""Names a file after something that a person has named."""

import re

from boardwidgets.translations.vocabulary import LETTER


def hyphenated(name: str) -> str:
    """Return its words, in any script, with hyphens for all that lies between them."""
    return "-".join(re.findall(rf"(?:{LETTER}|\w)+", name))
