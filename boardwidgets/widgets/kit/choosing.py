"""The two ways to give an answer: type it, or press one of some options."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets as ipw

from boardwidgets.widgets.parts import button, entry, set_class, styled


class Answering(ipw.Box):
    def __init__(self, options: Sequence[str], submit: str, give: Callable[[str], None]) -> None:
        self._typed = None if options else entry("Your answer")
        self._buttons = {option: button(option, partial(give, option)) for option in options}
        if typed := self._typed:
            super().__init__(
                [typed, button(submit, lambda: give(typed.value), "bw-primary bw-submit")]
            )
        else:
            super().__init__(list(self._buttons.values()))
        styled(self, "bw-exits" if options else "bw-entry")

    def show_given(self, answer: str | None) -> None:
        if self._typed:
            self._typed.value = answer or ""
        for option, pressed in self._buttons.items():
            set_class(pressed, "bw-primary", option == answer)
