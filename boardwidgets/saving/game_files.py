"""A game that somebody has made, as a file or as the end of a link. It is only data."""

import binascii
import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from typing import Any, NamedTuple

from boardwidgets import checks
from boardwidgets.decks.deck import LONGEST_TITLE
from boardwidgets.engine.rules import Rules, checked_rules
from boardwidgets.errors import SaveError
from boardwidgets.files.formats import LARGEST_DOCUMENT, Format
from boardwidgets.language import _, gettext_noop
from boardwidgets.migrations.saved_games import upgrade_made_game
from boardwidgets.saving.encoding import decode, encode, needs_latest_format

FORMAT = Format(
    "boardwidgets-game",
    2,
    # Translators: fills the blank "kind", as in "This game is damaged."
    gettext_noop("game"),
    __package__,
    "game.schema.json",
    upgrade=upgrade_made_game,
)
_CODE = re.compile(r"BWG1-([\w-]*)", re.ASCII)


class MadeGame(NamedTuple):
    title: str
    rules: Rules

    @property
    def text(self) -> str:
        heading = FORMAT.heading | ({} if needs_latest_format(self.rules) else {"version": 1})
        return json.dumps({**heading, "title": self.title, "rules": encode(self.rules)})

    @property
    def code(self) -> str:
        packed = zlib.compress(self.text.encode(), 9)
        return f"BWG1-{urlsafe_b64encode(packed).decode().rstrip('=')}"

    @property
    def id(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:12]


def is_game(content: bytes | str) -> bool:
    """Return whether something is meant as a game's file, code or link, damaged or not."""
    start = _as_text(content[:2000])
    return FORMAT.name in start or _CODE.search(start) is not None


def read_game(content: bytes | str) -> MadeGame:
    text = _as_text(content[:LARGEST_DOCUMENT])
    if not text.lstrip().startswith("{") and (found := _CODE.search("".join(text.split()))):
        content = _unpacked(found[1])
    return FORMAT.build(content, _game)


def _game(document: dict[str, Any]) -> MadeGame:
    title = checks.short_text(_("A game's title"), document["title"], LONGEST_TITLE)
    return MadeGame(title, checked_rules(decode(document["rules"])))


def _as_text(content: bytes | str) -> str:
    return (
        content
        if isinstance(content, str)
        else content.replace(b"\0", b"").decode("ascii", "ignore")
    )


def _unpacked(letters: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        # Words that follow a pasted link come after the end of its data, and so do no harm.
        packed = urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        content = unpacker.decompress(packed, LARGEST_DOCUMENT + 1)
    except (binascii.Error, zlib.error):
        content = b""
    if not (unpacker.eof and content) and len(content) <= LARGEST_DOCUMENT:
        raise SaveError(_("This game's link is incomplete or mistyped. Copy all of it again."))
    return content
