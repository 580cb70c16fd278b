"""What a piece of the kit declares, so that it can be read, given a form, checked and written."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from boardwidgets.activities.authoring.forms import Arguments, Field, Spot, fields_for
from boardwidgets.activities.authoring.values import Call, Value, Values

KEY = "key"


@dataclass(frozen=True, eq=False)
class Piece:
    """By default its values are its function's arguments, and its id is that function's name."""

    id: str
    title: str
    sketch: str  # the kind of icon that stands for it
    arguments: Arguments = field(default_factory=dict)
    _: KW_ONLY
    function: str = ""
    unnamed: tuple[str, ...] = ()  # the function's parameters that need no name, in order
    kept: tuple[str, ...] = ()  # its arguments that no form offers
    check: Callable[[Values], object] = lambda _values: None  # refuses what the function would
    has_key: bool = False
    is_offered: bool = True  # in the menu
    file: str = ""  # the TOML file that holds its part
    reference: str = "name"  # the argument that names that part

    @property
    def function_name(self) -> str:
        return self.function or self.id

    def example(self) -> Values:
        """Return the values of a new one, which works as it is."""
        given = {name: each.example for name, each in self.arguments.items()}
        return {name: it() if callable(it) else it for name, it in given.items() if it is not None}

    def fields(self, spot: Spot) -> list[Field]:
        return fields_for(self.arguments, spot)

    def reads(self, call: Call, part: Value) -> bool:
        """Return whether a call is this piece. `part` is what it names in a TOML file, if any."""
        allowed = {*self.arguments, *self.kept, *([KEY] if self.has_key else [])}
        return call.arguments.keys() <= allowed

    def values_in(self, call: Call, part: Value) -> Values:
        return dict(call.arguments)

    def part_in(self, values: Values) -> Value:
        """Return what belongs in its TOML file, or None."""
        return None

    def call_for(self, values: Values, part_name: str) -> Call:
        return self.call(values)

    def call(self, arguments: Values) -> Call:
        return Call(self.function_name, arguments, self.unnamed)
