"""Fills in the Jinja templates that a package keeps in its `sheets` folder."""

import re
from functools import cache

from jinja2 import BytecodeCache, ChoiceLoader, Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from boardwidgets.bidi import unmarked
from boardwidgets.decks.deck import card_words
from boardwidgets.drawing.animals import Mood, portrait
from boardwidgets.drawing.dice_art import die_picture
from boardwidgets.drawing.figures import card_picture
from boardwidgets.drawing.maths_text import stacked
from boardwidgets.drawing.palettes import palette_picture
from boardwidgets.drawing.rule_art import head_start_picture, rule_picture
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.svg import to_svg
from boardwidgets.language import current_language, filled, gettext, joined
from boardwidgets.phrases import in_figures

_QUOTE_OUTSIDE_A_TAG = re.compile(r'"(?![^<]*>)')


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
    templates.filters.update(zip=zip, stacked=stacked, unmarked=unmarked)
    templates.globals.update(
        portrait=portrait_html,
        card_picture=card_picture,
        card_words=card_words,
        in_figures=in_figures,
        small_picture=small_picture,
        rule_picture=lambda rule: small_picture(rule_picture(rule)),
        die_picture=lambda die: small_picture(die_picture(die)),
        head_start_picture=lambda seat: small_picture(head_start_picture(seat)),
        palette_picture=lambda colours: small_picture(palette_picture(colours)),
    )
    return templates


def add_translation(templates: Environment) -> None:
    """Give templates `_`, `ngettext`, `pgettext`, `trans`, `language`, and two filters."""
    templates.add_extension("jinja2.ext.i18n")
    templates.newstyle_gettext = True  # type: ignore[attr-defined]
    templates.globals.update(
        _=_html, gettext=_html, ngettext=_plural_html, pgettext=_html_in_context
    )
    templates.globals.update(language=current_language)
    templates.filters.update(gettext=gettext, joined=lambda items, between: joined(between, items))


def _html(sentence: str, /, **blanks: object) -> str:
    return filled(_trusted(current_language().gettext(sentence)), blanks)


def _html_in_context(context: str, sentence: str, /, **blanks: object) -> str:
    return filled(_trusted(current_language().pgettext(context, sentence)), blanks)


def _plural_html(singular: str, plural: str, number: int, /, **blanks: object) -> str:
    sentence = current_language().ngettext(singular, plural, number)
    return filled(_trusted(sentence), {"num": number, **blanks})


def small_picture(picture: Picture) -> Markup:
    """Return HTML for a picture that goes beside its words."""
    return Markup(f'<span class="bw-sign-picture" aria-hidden="true">{to_svg(picture)}</span>')


@cache
def portrait_html(token: str | None, mood: Mood | None = None) -> Markup:
    picture = to_svg(portrait(str(token), mood))
    return Markup(f'<span class="bw-portrait" aria-hidden="true">{picture}</span>')


def _trusted(sentence: str) -> Markup:
    """A sentence is HTML, so what fills its blanks is escaped. It may stand in an attribute."""
    return Markup(_QUOTE_OUTSIDE_A_TAG.sub("&#34;", sentence))
