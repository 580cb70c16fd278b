"""Imports the widget libraries without the parts that the site lacks, or seldom needs."""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType, SimpleNamespace

from boardwidgets.hosts.screens import capturing
from boardwidgets.hosts.screens.bundles import bundle_of

# What we, anywidget and ipycanvas use of ipywidgets, by its module in `ipywidgets.widgets`.
_ALWAYS_USED = {
    "widget": ["CallbackDispatcher", "Widget", "widget_serialization"],
    "domwidget": ["DOMWidget"],
    "trait_types": ["Color"],
    "valuewidget": ["ValueWidget"],
    "widget_box": ["Box"],
    "widget_layout": ["Layout"],
    "widget_media": ["Image"],
}


def import_widget_libraries() -> None:
    _stand_in_for_ipython()
    sys.modules["psygnal"] = module_with("psygnal", Signal=lambda *_, **__: None)  # never used here
    # Looking its version up would import the whole of `email`, and the site's pages never ask.
    version = module_with("anywidget._version", __version__="", _ANYWIDGET_SEMVER_VERSION="*")
    sys.modules[version.__name__] = version
    _import_boxes_alone()
    _import_canvas_alone()


def _stand_in_for_ipython() -> None:
    """Provide just what ipywidgets needs to show things, and to report a callback's error."""
    formatter = SimpleNamespace(format=lambda value: (bundle_of(value), {}))
    shell = SimpleNamespace(showtraceback=capturing.show_error, display_formatter=formatter)
    shells = SimpleNamespace(instance=lambda: shell)
    for module in (
        module_with("IPython", get_ipython=lambda: shell),
        module_with("IPython.core"),
        module_with("IPython.core.interactiveshell", InteractiveShell=shells),
        module_with(
            "IPython.display", display=capturing.display, clear_output=capturing.clear_output
        ),
    ):
        sys.modules[module.__name__] = module


def _import_boxes_alone() -> None:
    """Leave ipywidgets' many controls until a lesson asks for one."""
    package = _empty_package("ipywidgets")
    inner = _empty_package("ipywidgets.widgets")
    vars(package)["widgets"] = inner
    for module, names in _ALWAYS_USED.items():
        home = import_module(f"ipywidgets.widgets.{module}")
        vars(package).update({name: getattr(home, name) for name in names})
    _finish_on_demand(package)
    _finish_on_demand(inner)


def _empty_package(name: str) -> ModuleType:
    """Import a package, without running its `__init__`."""
    spec = find_spec(name)
    assert spec
    sys.modules[name] = module_from_spec(spec)
    return sys.modules[name]


def _finish_on_demand(package: ModuleType) -> None:
    """Have its `__init__` run when something is first found to be missing from it."""

    def finish(wanted: str) -> object:
        del vars(package)["__getattr__"]
        assert package.__spec__
        assert package.__spec__.loader
        package.__spec__.loader.exec_module(package)
        return getattr(package, wanted)

    vars(package)["__getattr__"] = finish


def _import_canvas_alone() -> None:
    """ipycanvas imports Pillow, which has no wheel here, and NumPy, which is a large download.

    It needs them only for images and arrays, which we never send. So it gets stand-ins, which
    fetch the real ones if a pupil's own code does send some.
    """
    stand_ins = {"PIL": module_with("PIL", Image=_deputy("PIL.Image")), "numpy": _deputy("numpy")}
    vars(stand_ins["numpy"])["__path__"] = []  # which `import` would otherwise ask for
    sys.modules.update(stand_ins)
    try:
        import_module("ipycanvas")
    finally:
        for name in stand_ins:
            del sys.modules[name]


def _deputy(name: str) -> ModuleType:
    """Return a module that imports the real one when anything in it is used."""
    return module_with(name, __getattr__=lambda part: getattr(import_module(name), part))


def module_with(name: str, **contents: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module
