"""Jupyter's messages as bytes, in version 1 of its websocket protocol.

jupyter_server has this too, but it cannot be imported in a browser. The other end is
`hosts/static/wire.js`.
"""

import json
import re
import struct
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Any

from boardwidgets.hosts.guests.outbox import Message

PROTOCOL = "v1.kernel.websocket.jupyter.org"
_MOST_PARTS = 16
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # as when a browser cuts an emoji in two


def decode_message(message: str | bytes) -> tuple[dict[str, Any], object, list[bytes]] | None:
    """Return a message's header, content and buffers, or None if it is not one."""
    if not isinstance(message, bytes):
        return None
    try:
        if (edges := int.from_bytes(message[:8], "little")) > _MOST_PARTS:
            return None
        offsets = list(struct.unpack_from(f"<{edges}Q", message, 8))
        if offsets != sorted(offsets):  # parts that overlap
            return None
        _, header, _, _, content, *buffers = (message[at:to] for at, to in pairwise(offsets))
        given = json.loads(header)
        parsed = json.loads(content, parse_constant=int)
        mended, halves = _LONE_SURROGATE.subn("\ufffd", json.dumps(parsed, ensure_ascii=False))
        if halves:
            parsed = json.loads(mended)
        names = "msg_id", "msg_type"
        return {name: str(given[name])[:100] for name in names}, parsed, buffers
    except (ValueError, LookupError, TypeError, RecursionError, struct.error):
        return None


def encode_message(message: Message, as_json: Callable[[object], str] = json.dumps) -> bytes:
    header = {"msg_type": message.kind}
    texts = "iopub", *map(as_json, (header, message.parent, {}, message.content))
    parts = [*(text.encode() for text in texts), *map(bytes, message.buffers)]
    offsets = list(accumulate(map(len, parts), initial=8 * (len(parts) + 2)))
    return b"".join([struct.pack(f"<{len(offsets) + 1}Q", len(offsets), *offsets), *parts])
