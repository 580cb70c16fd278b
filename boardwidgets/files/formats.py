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
from boardwidgets.migrations import FAULTS

LARGEST_DOCUMENT = 8_000_000
T = TypeVar("T")


@dataclass(frozen=True)
class Format:
    name: str
    version: int
    noun: str  # what users call one
    schema_package: str
    schema_file: str
    longest_list: int | None = None  # checked first, so that a huge one is refused at once
    upgrade: Callable[[dict[str, Any]], dict[str, Any]] | None = None  # from `migrations`

    @property
    def heading(self) -> dict[str, Any]:
        return {"format": self.name, "version": self.version}

    def read(self, text: str | bytes) -> dict[str, Any]:
        """Return a document of today's version, whichever it was stored in."""
        noun = self.noun
        if len(text) > LARGEST_DOCUMENT:
            raise SaveError(
                f"This is too big to be a {noun}. The limit is {LARGEST_DOCUMENT // 10**6} MB."
            )
        try:
            document = json.loads(text, parse_float=_plain_number)
        except (ValueError, RecursionError) as error:
            where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise SaveError(
                f"This is not a {noun}, or it is damaged: it cannot be read as JSON{where}."
            ) from None
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise SaveError(
                f'This is not a boardwidgets {noun}: its "format" is not "{self.name}".'
            )
        version = document.get("version")
        if isinstance(version, int) and version > self.version:
            raise SaveError(
                f"This {noun} comes from a newer boardwidgets, in version {shown(version)} of the "
                f"format. This one reads up to version {self.version}; update it to open the file."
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
            raise SaveError(f"This {self.noun} is damaged. {error}") from None

    def fields(self, text: str | bytes) -> dict[str, Any]:
        """Return what `read` does, without the format's name and version."""
        return {name: value for name, value in self.read(text).items() if name not in self.heading}

    def _upgraded(self, document: dict[str, Any]) -> dict[str, Any]:
        if not self.upgrade or "version" not in document:
            return document
        try:
            return self.upgrade(document)
        except FAULTS:
            raise SaveError(f"This {self.noun} is damaged.") from None

    def _check(self, document: dict[str, Any]) -> None:
        most = self.longest_list
        for name, value in document.items():
            if most and isinstance(value, list) and len(value) > most:
                raise SaveError(
                    f"This {self.noun} has too many {shown(name)}. The limit is {most:,}."
                )
        try:
            self._validate(document)
        except RecursionError:
            raise SaveError(f"This {self.noun} is damaged: it is nested too deeply.") from None
        except fastjsonschema.JsonSchemaValueException as fault:
            where = shorten("/".join(fault.path[1:]), 80) or "the top"
            what = shorten(fault.message.removeprefix(str(fault.name)), 160)
            raise SaveError(f"This {self.noun} is damaged at {where}: it {what}.") from None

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
