"""Opens any of our versioned JSON formats, or says clearly why it cannot."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from reprlib import repr as shown
from textwrap import shorten
from typing import Any, TypeVar, cast

import fastjsonschema

from boardwidgets.errors import RulesError, SaveError
from boardwidgets.language import _, gettext
from boardwidgets.migrations import FAULTS
from boardwidgets.phrases import in_figures

LARGEST_DOCUMENT = 8_000_000
T = TypeVar("T")


@dataclass(frozen=True)
class Format:
    name: str
    version: int
    noun: str  # what users call one, declared in English
    schema_package: str
    schema_file: str
    longest_list: int | None = None  # checked first, so that a huge one is refused at once
    upgrade: Callable[[dict[str, Any]], dict[str, Any]] | None = None  # from `migrations`

    @property
    def heading(self) -> dict[str, Any]:
        return {"format": self.name, "version": self.version}

    def read(self, text: str | bytes) -> dict[str, Any]:
        """Return a document of today's version, whichever it was stored in."""
        if len(text) > LARGEST_DOCUMENT:
            raise SaveError(
                # Translators: here and in like sentences, kind is such as "saved game".
                _(
                    "This is too big to be a %(kind)s. The limit is %(most)s MB.",
                    kind=self._kind,
                    most=LARGEST_DOCUMENT // 10**6,
                )
            )
        try:
            document = json.loads(text, parse_float=_plain_number)
        except (ValueError, RecursionError) as error:
            raise self._unreadable(error) from None
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise SaveError(
                _(
                    'This is not a boardwidgets %(kind)s: its "format" is not "%(format)s".',
                    kind=self._kind,
                    format=self.name,
                )
            )
        version = document.get("version")
        if isinstance(version, int) and version > self.version:
            raise SaveError(
                _(
                    "This %(kind)s comes from a newer boardwidgets, in version %(version)s of the "
                    "format. This one reads up to version %(newest)s; update it to open the file.",
                    kind=self._kind,
                    version=shown(version),
                    newest=self.version,
                )
            )
        document = self._upgraded(document)
        self._check(document)
        return document

    def build(self, text: str | bytes, make: Callable[[dict[str, Any]], T]) -> T:
        """Return what `make` builds from the document. What it refuses counts as damage."""
        document = self.read(text)
        try:
            return make(document)
        except RulesError as error:
            raise SaveError(
                " ".join([_("This %(kind)s is damaged.", kind=self._kind), str(error)])
            ) from None

    def fields(self, text: str | bytes) -> dict[str, Any]:
        """Return what `read` does, without the format's name and version."""
        return {name: value for name, value in self.read(text).items() if name not in self.heading}

    @property
    def _kind(self) -> str:
        return gettext(self.noun)

    def _unreadable(self, error: Exception) -> SaveError:
        if isinstance(error, json.JSONDecodeError):
            return SaveError(
                _(
                    "This is not a %(kind)s, or it is damaged: it cannot be read as JSON at line "
                    "%(line)s.",
                    kind=self._kind,
                    line=error.lineno,
                )
            )
        return SaveError(
            _(
                "This is not a %(kind)s, or it is damaged: it cannot be read as JSON.",
                kind=self._kind,
            )
        )

    def _upgraded(self, document: dict[str, Any]) -> dict[str, Any]:
        if not self.upgrade or "version" not in document:
            return document
        try:
            return self.upgrade(document)
        except FAULTS:
            raise SaveError(_("This %(kind)s is damaged.", kind=self._kind)) from None

    def _check(self, document: dict[str, Any]) -> None:
        most = self.longest_list
        for name, value in document.items():
            if most and isinstance(value, list) and len(value) > most:
                raise SaveError(
                    # Translators: field is a name in the file, which stays in English.
                    _(
                        "This %(kind)s has too many %(field)s. The limit is %(most)s.",
                        kind=self._kind,
                        field=shown(name),
                        most=in_figures(most),
                    )
                )
        try:
            self._validate(document)
        except RecursionError:
            raise SaveError(
                _("This %(kind)s is damaged: it is nested too deeply.", kind=self._kind)
            ) from None
        except fastjsonschema.JsonSchemaValueException as fault:
            raise self._misshapen(fault) from None

    def _misshapen(self, fault: fastjsonschema.JsonSchemaValueException) -> SaveError:
        """The schema's own complaint is in English only, so it is for programmers."""
        complaint = shorten(fault.message.removeprefix(str(fault.name)), 160)
        if field := shorten("/".join(fault.path[1:]), 80):
            words = _("This %(kind)s is damaged at %(field)s.", kind=self._kind, field=field)
        else:
            words = _("This %(kind)s is damaged.", kind=self._kind)
        return SaveError(words, in_code=f"It {complaint}.")

    @cached_property
    def _validate(self) -> Callable[[object], object]:
        # Not jsonschema: beside Jupyter's extras, importing it stalls the kernel for seconds.
        def beside(name: str) -> Any:
            return json.loads(files(self.schema_package).joinpath(name).read_bytes())

        check = fastjsonschema.compile(beside(self.schema_file), handlers={"": beside})
        return cast("Callable[[object], object]", check)


def _plain_number(text: str) -> float:
    """Return 4 for 4.0, which the schema accepts as whole but Python cannot index with."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value
