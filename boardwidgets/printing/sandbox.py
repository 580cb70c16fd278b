"""Fills in a worksheet that anybody may have written, without letting it run code."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from jinja2 import PackageLoader, StrictUndefined, Template
from jinja2.runtime import BlockReference, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from boardwidgets.templates import add_translation

# On one line, so that a mistake's line number is the worksheet's own.
_OPENING = (
    '{% extends "_page.html" %}{% from "_parts.html" import blank, grid, lines, squares, venn %}'
)
_PLAIN_DATA = str, dict, MappingProxyType, LoopContext


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_callable(self, obj: Any) -> bool:
        """Jinja would allow any public method, and some of ours read and write files."""
        is_helper = any(obj is each for each in self.globals.values())
        is_templates_own = isinstance(obj, Macro | BlockReference)
        is_of_plain_data = type(getattr(obj, "__self__", None)) in _PLAIN_DATA
        return is_helper or is_templates_own or is_of_plain_data


def worksheet_template(source: str, helpers: Mapping[str, object]) -> Template:
    """The source has blocks for `_page.html`, and can call the helpers and nothing else."""
    loader = PackageLoader(__package__, "sheets")
    sandbox = _Sandbox(loader=loader, autoescape=True, undefined=StrictUndefined)
    add_translation(sandbox)  # for the page round the worksheet
    sandbox.globals.update(helpers)
    return sandbox.from_string(_OPENING + source)
