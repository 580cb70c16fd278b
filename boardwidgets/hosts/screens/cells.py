"""Runs a lesson's code cells away from any notebook, and collects what they show."""

import ast
import linecache
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, chdir, nullcontext
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple, NoReturn

import ipywidgets as ipw

import boardwidgets
from boardwidgets.content.data_files import pinned
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.hosts.screens.bundles import WIDGET_VIEW, Bundle
from boardwidgets.hosts.screens.capturing import Transcript, capturing, display
from boardwidgets.hosts.screens.figures import is_drawn_already, own_figures
from boardwidgets.language import _
from boardwidgets.room.lessons import Lesson
from boardwidgets.strategy.watch import TooSlowError, Watch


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
        self._data_files = lesson.data_files
        self._time_limit = time_limit
        self._names: dict[str, Any] = {"__name__": "__main__", "input": _refuse_input}
        self._names["display"] = display

    def run(self, source: str, is_wanted: bool = True) -> list[Bundle]:
        """Run a cell and return what it shows, or raise `CellError`.

        If its output is not wanted, a last line that only makes one of our widgets is skipped.
        """
        transcript = Transcript()
        sys.path.insert(0, self._folder)
        try:
            with (
                _working_in(self._folder),
                pinned(self._data_files),
                self._capturing(transcript),
                own_figures(is_wanted),
            ):
                if self._time_limit:
                    watch = Watch(lambda frame: frame.f_globals is self._names, self._time_limit)
                    value = watch.call(self._execute, source, is_wanted)
                else:
                    value = self._execute(source, is_wanted)
                if isinstance(value, ipw.DOMWidget):
                    transcript.add({WIDGET_VIEW: {"model_id": value.model_id}})
                elif is_wanted and value is not None and not is_drawn_already(value):
                    self._display(value)
            return transcript.bundles if is_wanted else []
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

    def _capturing(self, transcript: Transcript) -> AbstractContextManager[None]:
        return capturing(transcript)

    def _display(self, value: object) -> None:
        display(value)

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


def _refuse_input(*_prompt: object) -> NoReturn:
    raise RulesError("input() cannot be used where no code shows. Use bw.question or bw.predict.")


def _working_in(folder: str) -> AbstractContextManager[None]:
    """A lesson that has been read goes on, even if its folder is deleted."""
    return chdir(folder) if Path(folder).is_dir() else nullcontext()
