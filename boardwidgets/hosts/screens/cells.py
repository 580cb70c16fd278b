"""Runs a lesson's code cells away from any notebook, and turns what they show into widgets."""

import ast
import linecache
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, chdir, contextmanager, nullcontext, redirect_stdout
from functools import lru_cache
from hashlib import sha256
from html import escape
from io import StringIO
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple, NoReturn

import ipywidgets as ipw

import boardwidgets
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.hosts.screens.maths import is_one_formula, maths_html
from boardwidgets.hosts.screens.prose import markdown_html
from boardwidgets.language import _
from boardwidgets.pictured import Pictured
from boardwidgets.room.lessons import Lesson
from boardwidgets.strategy.watch import TooSlowError, Watch
from boardwidgets.ui.panel import Panel

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_LONGEST_PRINT = 20_000

Bundle = dict[str, Any]  # one output, by MIME type


class CellError(Exception):
    """A cell failed. The message is for its author, not for a pupil."""

    def __init__(self, message: str, error: BaseException) -> None:
        super().__init__(message)
        self.error = error


class _Compiled(NamedTuple):
    statements: CodeType
    last: CodeType | None  # the expression whose value is shown
    last_called: CodeType | None  # the function, if that is a call of one by name


class CellRunner:
    """Runs cells that share one set of variables. `time_limit` is in seconds, for each cell."""

    def __init__(self, lesson: Lesson, time_limit: float | None = None) -> None:
        self._folder = str((lesson.folder / lesson.path).parent)
        self._time_limit = time_limit
        self._names: dict[str, Any] = {"__name__": "__main__", "input": _refuse_input}

    def run(self, source: str, is_wanted: bool = True) -> list[ipw.Widget]:
        """Run a cell and return what it shows, or raise `CellError`.

        If its output is not wanted, a last line that only makes one of our widgets is skipped.
        """
        bundles: list[Bundle] = []
        sys.path.insert(0, self._folder)
        try:
            with _working_in(self._folder), self._capturing(bundles):
                if self._time_limit:
                    watch = Watch(lambda frame: frame.f_globals is self._names, self._time_limit)
                    value = watch.call(self._execute, source, is_wanted)
                else:
                    value = self._execute(source, is_wanted)
            if not is_wanted:
                return []
            if isinstance(value, ipw.DOMWidget):
                bundles.append({WIDGET_VIEW: {"model_id": value.model_id}})
            elif value is not None:
                bundles.append(self._formatted(value))
            return [widget for widget in map(_widget_for, bundles) if widget]
        except TooSlowError as error:
            message = _(
                "It was still running after %(seconds)s seconds.", seconds=f"{self._time_limit:g}"
            )
            raise CellError(message, error) from None
        except RefusalError as refusal:
            raise CellError(str(refusal), refusal) from None
        except (Exception, SystemExit) as error:
            raise CellError(f"{type(error).__name__}: {error}", error) from None
        finally:
            sys.path.remove(self._folder)

    @staticmethod
    def _as_python(source: str) -> str:
        return source

    @contextmanager
    def _capturing(self, bundles: list[Bundle]) -> Iterator[None]:
        with redirect_stdout(StringIO()) as printed:
            yield
        bundles.append({"text/plain": printed.getvalue()})

    def _formatted(self, value: object) -> Bundle:
        if isinstance(value, Pictured):
            return {"text/html": value.as_html()}
        html = getattr(value, "_repr_html_", None)
        return {"text/html": html()} if html else {"text/plain": repr(value)}

    def _execute(self, source: str, is_wanted: bool) -> object:
        statements, last, last_called = _compiled(source, self._as_python)
        exec(statements, self._names)
        if last_called and not is_wanted:
            home = getattr(eval(last_called, self._names), "__module__", None) or ""
            if home.startswith(f"{boardwidgets.__name__}.activities."):
                return None
        value = last and eval(last, self._names)
        return None if source.rstrip().endswith(";") else value


def find_widget(model_id: str) -> Any:
    """Return the open widget with that id, or None."""
    found = ipw.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)
    return found if isinstance(found, ipw.Widget) else None


def file_name(source: str) -> str:
    """Return what a traceback calls the cell that has this code."""
    return f"<cell {sha256(source.encode(errors='replace')).hexdigest()}>"


@lru_cache(maxsize=2000)
def _compiled(source: str, as_python: Callable[[str], str]) -> _Compiled:
    name = file_name(source)
    python = as_python(source)
    linecache.cache[name] = len(python), None, python.splitlines(True), name  # for bots' messages
    tree = ast.parse(python, "this cell")
    last = None
    called = None
    if tree.body and isinstance(ending := tree.body[-1], ast.Expr):
        tree.body.pop()
        last = compile(ast.Expression(ending.value), name, "eval")
        match ending.value:
            case ast.Call(func=ast.Name() | ast.Attribute(value=ast.Name()) as function):
                called = compile(ast.Expression(function), name, "eval")
    return _Compiled(compile(tree, name, "exec"), last, called)


def _widget_for(bundle: dict[str, Any]) -> Any:
    if WIDGET_VIEW in bundle:
        return find_widget(bundle[WIDGET_VIEW]["model_id"])
    html = bundle.get("text/html") or bundle.get("image/svg+xml")
    if not html and "text/markdown" in bundle:
        html = markdown_html(bundle["text/markdown"])
    if not html and "text/latex" in bundle:
        latex = bundle["text/latex"]
        html = maths_html(latex, is_block=True) if is_one_formula(latex) else markdown_html(latex)
    for kind in ("image/png", "image/jpeg", "image/gif"):
        if not html and (data := bundle.get(kind)):
            coded = data if isinstance(data, str) else b64encode(data).decode()
            html = f'<img src="data:{kind};base64,{coded}" alt="">'
    if not html and (text := bundle.get("text/plain")):
        html = f"<pre>{escape(text[:_LONGEST_PRINT])}</pre>"
    return Panel({}, f'<div class="bw-prose">{html}</div>') if html else None


def _refuse_input(*_prompt: object) -> NoReturn:
    raise RulesError("input() cannot be used where no code shows. Use bw.question or bw.predict.")


def _working_in(folder: str) -> AbstractContextManager[None]:
    """A lesson that has been read goes on, even if its folder is deleted."""
    return chdir(folder) if Path(folder).is_dir() else nullcontext()
