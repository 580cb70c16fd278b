"""What pupils have put into one widget, as the browser keeps it: a typed object for each kind."""

import json
import secrets
from collections.abc import Callable
from dataclasses import field
from typing import Any, TypeVar

from cattrs import BaseValidationError
from cattrs.preconf.json import make_converter

from boardwidgets.errors import SaveError
from boardwidgets.files.formats import Format
from boardwidgets.language import _, gettext_noop
from boardwidgets.migrations.work import upgrade

FORMAT = Format(
    "boardwidgets-work",
    2,
    # Translators: fills the blank "kind", as in "This piece of work is damaged."
    gettext_noop("piece of work"),
    __package__,
    "work.schema.json",
    upgrade=upgrade,
)
T = TypeVar("T")

_converter = make_converter(detailed_validation=False)


def new_seed() -> Any:
    """Return the dataclass field for a seed that is new with each piece of work."""
    return field(default_factory=lambda: secrets.randbits(48))


def store_as(kind: type[T], write: Callable[[T], object], read: Callable[[Any], T]) -> None:
    """Let work hold something that has a stored form of its own, such as a match."""
    _converter.register_unstructure_hook(kind, write)
    _converter.register_structure_hook(kind, lambda value, _kind: read(value))


def to_text(kind: str, work: object) -> str:
    document = FORMAT.heading | {"kind": kind, "work": _converter.unstructure(work)}
    return json.dumps(document, separators=(",", ":"))


def from_text(text: str, kind: str, made_by: type[T]) -> T:
    fields = FORMAT.fields(text)
    if fields["kind"] != kind:
        raise SaveError(_("It belongs to another kind of widget."))
    try:
        return _converter.structure(fields["work"], made_by)
    except SaveError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, BaseValidationError):
        raise SaveError(_("It is damaged.")) from None
