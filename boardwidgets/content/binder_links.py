"""The links to Binder that a website has, if it was published from a repository."""

import json
from pathlib import Path
from typing import NamedTuple

_FILE_NAME = ".binder-links.json"  # only ever in a site's own lessons, which one build writes


class BinderLinks(NamedTuple):
    for_class: str
    for_club: str

    def write_in(self, lessons: Path) -> None:
        (lessons / _FILE_NAME).write_text(json.dumps(self), "utf-8")


def binder_links_in(lessons: Path) -> BinderLinks | None:
    file = lessons / _FILE_NAME
    return BinderLinks(*json.loads(file.read_bytes())) if file.is_file() else None
