"""The link to a game. It never holds a token, or the address of a Binder session."""

import os
import re
from urllib.parse import quote

from boardwidgets.saving.game_files import MadeGame

LONGEST_LINK = 6000  # which e-mail and Binder's servers will still carry whole
_PAGE = "voila/render/lessons/play/make-a-game.ipynb"


def link_to(game: MadeGame, address: str, is_on_site: bool = False) -> str:
    """With no address that a colleague could use, return just the code that ends a link."""
    ending = f"#game={game.code}"
    if is_on_site:
        return address + ending
    if any(name.startswith("BINDER_") for name in os.environ):
        host, request = (os.environ.get(f"BINDER_{each}") for each in ("LAUNCH_HOST", "REQUEST"))
        launch = f"{host}{request}".partition("?")[0]
        return (
            f"{launch}?urlpath={quote(_PAGE + ending, safe='')}" if host and request else game.code
        )
    if "JUPYTERHUB_USER" in os.environ:  # where each teacher must be sent to their own server
        address = re.sub("/user/[^/]+/", "/hub/user-redirect/", address, count=1)
    # With no code showing, the page opens by itself and nobody has to run it.
    address = re.sub("/(lab|doc)(/workspaces/[^/]+)?/tree/", "/voila/render/", address, count=1)
    return address + ending if "/voila/render/" in address else game.code
