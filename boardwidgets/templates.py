"""Fills in the Jinja templates that a package keeps in its `sheets` folder."""

from functools import cache

from jinja2 import BytecodeCache, ChoiceLoader, Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from boardwidgets.drawing.animals import Mood, portrait
from boardwidgets.drawing.maths_text import stacked
from boardwidgets.drawing.svg import to_svg
from boardwidgets.language import current_language, gettext


class _SharedCode(BytecodeCache):
    """Compiles a template once, however many packages include it."""

    def __init__(self) -> None:
        self.compiled: dict[str, bytes] = {}  # which the site's build fills in advance

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return name

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.compiled.get(bucket.key + bucket.checksum, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.compiled[bucket.key + bucket.checksum] = bucket.bytecode_to_string()


shared_code = _SharedCode()


def render(template: str, *packages: str, **values: object) -> str:
    """A template, and any that it includes, comes from the first of the packages that has it."""
    return environment(*packages).get_template(template).render(values)


@cache
def environment(*packages: str) -> Environment:
    loader = ChoiceLoader([PackageLoader(each, "sheets") for each in packages])
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, bytecode_cache=shared_code
    )
    add_translation(templates)
    templates.filters.update(zip=zip, stacked=stacked)
    templates.globals.update(portrait=portrait_html)
    return templates


def add_translation(templates: Environment) -> None:
    """Give templates `_`, `ngettext`, `trans` and the `gettext` filter."""
    templates.add_extension("jinja2.ext.i18n")
    templates.install_gettext_callables(  # type: ignore[attr-defined]
        lambda sentence: current_language().gettext(sentence),
        lambda singular, plural, number: current_language().ngettext(singular, plural, number),
        newstyle=True,
    )
    templates.filters.update(gettext=gettext)


@cache
def portrait_html(token: str | None, mood: Mood | None = None) -> Markup:
    picture = to_svg(portrait(str(token), mood))
    return Markup(f'<span class="bw-portrait" aria-hidden="true">{picture}</span>')
