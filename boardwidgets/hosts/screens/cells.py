"""Runs a lesson's code cells away from any notebook, and turns what they show into widgets."""

import ast
import linecache
import os
import sys
from base64 import b64encode
from contextlib import chdir
from functools import cache, lru_cache
from hashlib import sha256
from html import escape
from types import CodeType, ModuleType
from typing import Any, NamedTuple, NoReturn

import ipywidgets as ipw
from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

import boardwidgets
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.hosts.screens.prose import as_widget, markdown_html
from boardwidgets.room.lessons import Lesson
from boardwidgets.strategy.watch import TooSlowError, Watch

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_LONGEST_PRINT = 20_000


class CellError(Exception):
    """A cell failed. The message is for its author, not for a pupil."""


class _Compiled(NamedTuple):
    statements: CodeType
    last: CodeType | None  # the expression whose value is shown
    last_called: CodeType | None  # the function, if that is a call of one by name


class CellRunner:
    """One reader's variables. With `patience`, a cell is stopped after that many seconds."""

    def __init__(self, lesson: Lesson, patience: float | None = None) -> None:
        self._folder, self._patience = str((lesson.folder / lesson.path).parent), patience
        self._names = {"__name__": "__main__", "get_ipython": _shell, "input": _refuse_input}

    def run(self, source: str, is_wanted: bool = True) -> list[ipw.Widget]:
        """Return what a cell shows. Of one that is not wanted, our own widget is never built."""
        shell = _shell()
        sys.path.insert(0, self._folder)
        try:
            with chdir(self._folder), capture_output() as captured:
                if self._patience:
                    watch = Watch(lambda frame: frame.f_globals is self._names, self._patience)
                    value = watch.call(self._execute, source, is_wanted)
                else:
                    value = self._execute(source, is_wanted)
                shell.events.trigger("post_execute")  # which shows matplotlib's figures
            if not is_wanted:
                return []
            bundles = [{"text/plain": captured.stdout}, *(each.data for each in captured.outputs)]
            if isinstance(value, ipw.DOMWidget):
                bundles.append({WIDGET_VIEW: {"model_id": value.model_id}})
            elif value is not None:
                bundles.append(shell.display_formatter.format(value)[0])
            return [widget for widget in map(_widget_for, bundles) if widget]
        except TooSlowError:
            raise CellError(f"It was still running after {self._patience:g} seconds.") from None
        except RefusalError as refusal:
            raise CellError(str(refusal)) from None
        except (Exception, SystemExit) as error:
            raise CellError(f"{type(error).__name__}: {error}") from None
        finally:
            sys.path.remove(self._folder)

    def _execute(self, source: str, is_wanted: bool) -> object:
        statements, last, last_called = _compiled(source)
        exec(statements, self._names)
        if last_called and not is_wanted:
            home = getattr(eval(last_called, self._names), "__module__", None) or ""
            if home.startswith(f"{boardwidgets.__name__}.activities."):
                return None
        value = last and eval(last, self._names)
        return None if source.rstrip().endswith(";") else value


def widget_called(model_id: str) -> Any:
    found = ipw.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)
    return found if isinstance(found, ipw.Widget) else None


class _QuietShell(InteractiveShell):
    def enable_gui(self, gui: object = None) -> None:
        """There are no windows here, and `%matplotlib inline` needs none."""


@cache
def _shell() -> Any:
    if shell := get_ipython():
        return shell
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    config = Config({"HistoryManager": {"enabled": False}})
    return _QuietShell.instance(config=config, user_module=ModuleType("lesson"))


@lru_cache(maxsize=2000)
def _compiled(source: str) -> _Compiled:
    name, python = f"<cell {sha256(source.encode()).hexdigest()}>", _shell().transform_cell(source)
    linecache.cache[name] = len(python), None, python.splitlines(True), name  # for bots' messages
    tree, last, called = ast.parse(python, "this cell"), None, None
    if tree.body and isinstance(ending := tree.body[-1], ast.Expr):
        tree.body.pop()
        last = compile(ast.Expression(ending.value), name, "eval")
        match ending.value:
            case ast.Call(func=ast.Name() | ast.Attribute(value=ast.Name()) as function):
                called = compile(ast.Expression(function), name, "eval")
    return _Compiled(compile(tree, name, "exec"), last, called)


def _widget_for(bundle: dict[str, Any]) -> Any:
    if WIDGET_VIEW in bundle:
        return widget_called(bundle[WIDGET_VIEW]["model_id"])
    html = bundle.get("text/html") or bundle.get("image/svg+xml")
    if not html and "text/markdown" in bundle:
        html = markdown_html(bundle["text/markdown"])
    if not html and "text/latex" in bundle:
        html = f'<div class="math">{escape(bundle["text/latex"])}</div>'
    for kind in ("image/png", "image/jpeg", "image/gif"):
        if not html and (data := bundle.get(kind)):
            coded = data if isinstance(data, str) else b64encode(data).decode()
            html = f'<img src="data:{kind};base64,{coded}" alt="">'
    if not html and (text := bundle.get("text/plain")):
        html = f"<pre>{escape(text[:_LONGEST_PRINT])}</pre>"
    return as_widget(f'<div class="bw-prose">{html}</div>', {}) if html else None


def _refuse_input(*_: object) -> NoReturn:
    raise RulesError("input() cannot be used where no code shows. Use bw.question or bw.predict.")
