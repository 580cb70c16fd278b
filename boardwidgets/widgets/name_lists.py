"""Names from whatever a teacher types, pastes or opens."""

from collections.abc import Callable
from functools import partial

from boardwidgets.classroom.class_lists import NamesReader
from boardwidgets.imports import Import
from boardwidgets.widgets.preview import Offer
from boardwidgets.widgets.shell import Shell


def open_names(
    owner: Shell,
    content: bytes | str,
    use: Callable[[list[str]], None],
    note: Callable[[list[str]], str],
) -> None:
    """Use typed names at once if all of them are plain. Anything else has a preview first."""
    table = Import(content, NamesReader())
    if isinstance(content, str) and not (table.plan.doubts or table.left_out()):
        use(table.found())
    else:
        owner.preview(
            table, lambda names: Offer({"Use these names": partial(use, names)}, note(names))
        )
