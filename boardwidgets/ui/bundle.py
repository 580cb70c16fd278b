"""Joins the ES modules in `static/` into one, so that a page fetches one file and not dozens.

The result exports `load(name)`, which runs a module when it is first wanted and returns its
exports. A module may use `import { a, b as c } from "./other.js"`, and may export functions,
classes and constants. `import.meta.url` is the address of the whole bundle.
"""

import json
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_LOADER = """
const loaded = {};
const loadModule = (name) => (loaded[name] ??= modules[name]());
export { loadModule as load };
"""


def bundle(sources: Mapping[str, str]) -> str:
    """`sources` has each module's text, by its file's name."""
    functions = "".join(_as_function(name, source) for name, source in sources.items())
    return f"const modules = {{\n{functions}}};{_LOADER}"


def _as_function(name: str, source: str) -> str:
    exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(_as_call, source))
    return f"{json.dumps(name)}() {{\n{body}\nreturn {{ {exports} }};\n}},\n"


def _as_call(found: re.Match[str]) -> str:
    names = found[1].replace(" as ", ": ")
    return f'const {names} = loadModule("{found[2]}");'
