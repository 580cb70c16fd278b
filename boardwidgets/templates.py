"""Fills in the Jinja templates that a package keeps in its `sheets` folder."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from boardwidgets.drawing.maths_text import stacked


def render(template: str, *packages: str, **values: object) -> str:
    """A template, and any that it includes, comes from the first of the packages that has it."""
    return environment(*packages).get_template(template).render(values)


@cache
def environment(*packages: str) -> Environment:
    loader = ChoiceLoader([PackageLoader(each, "sheets") for each in packages])
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.filters.update(zip=zip, stacked=stacked)
    return templates
