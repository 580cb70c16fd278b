"""Live board games and probability labs for Jupyter. Start with `play()`."""

import lazy_loader

# Importing these registers the games, and how boards show themselves.
import boardwidgets.games
import boardwidgets.stills  # noqa: F401
from boardwidgets.errors import UnknownNameError
from boardwidgets.phrases import did_you_mean

__version__ = "0.2.0"

# NumPy and the widgets are slow to import, so each name in `__init__.pyi` waits until it is used.
_import_name, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
# Importing the module `language` has bound its name here, where it would hide the function.
del globals()["language"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise UnknownNameError(f"boardwidgets has no {name!r}. {did_you_mean(name, __all__)}")
    return _import_name(name)
