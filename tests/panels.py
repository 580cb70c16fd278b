"""Works a panel's controls as `panel.js` would, given its HTML."""

import json
import re
from functools import lru_cache
from html import unescape

from bs4 import BeautifulSoup

_UNSEEN = re.compile(r"<(svg|select|style|textarea)\b.*?</\1>", re.DOTALL)


def words_in(html):
    """Return the text, still escaped, with single spaces."""
    return " ".join(re.sub("<[^>]+>", "", _UNSEEN.sub("", html)).split())


@lru_cache(maxsize=64)
def _parsed(html):
    return BeautifulSoup(re.sub("<svg.*?</svg>", "", html, flags=re.DOTALL), "html.parser")


def elements_in(html, selector):
    return _parsed(html).select(selector)


@lru_cache(maxsize=64)
def _elements(html):
    page = _parsed(html)
    controls = page.select("button, input, select, textarea")
    return [(_label(each, page), each) for each in controls if not _is_hidden(each)]


def _is_hidden(element):
    return any(each.has_attr("hidden") for each in (element, *element.parents))


def _label(element, page):
    if element.has_attr("aria-label"):
        return element["aria-label"]
    label = element.find_parent("label") or page.find("label", {"for": element.get("id", " ")})
    return " ".join((label or element).get_text().split())


def controls_in(html, typed, label=None):
    """`typed` holds what is in the boxes that have been typed in, by their ids."""
    if label and label.split(":")[0] not in unescape(html):  # to save parsing every panel
        return []
    return [Control(name, each, typed) for name, each in _elements(html) if label in (None, name)]


class Control:
    def __init__(self, description, element, typed):
        self.description, self.element, self._typed = description, element, typed

    @property
    def value(self):
        """What a user would see in it: a number, a tick, a choice's words, or text."""
        if self.element.get("type") == "checkbox":
            return self.element.has_attr("checked")
        if self.element.name == "select":
            return self._chosen(self.element).get_text().strip()
        if self.element.has_attr("aria-pressed"):
            return self.element["aria-pressed"] == "true"
        text = self._text(self.element)
        is_number = self.element.get("type") in ("number", "range")
        return json.loads(text) if text and is_number else text

    @property
    def options(self):
        return [each.get_text().strip() for each in self.element.select("option")]

    def opening(self):
        """Return the message that goes with a file, if this control takes one."""
        holders = (self.element, *self.element.parents)
        name = next(filter(None, (each.get("data-file-action") for each in holders)), None)
        return name and {"file": name}

    def pressing(self):
        """Return the message that a press sends."""
        if self.element.has_attr("data-do"):
            return {"do": json.loads(self.element["data-do"])}
        form = self.element.find_parent("form")
        return {"do": [*json.loads(form["data-do"]), *map(self._text, form.select("[name]"))]}

    def filling(self, value):
        """Type or choose a value, and return the message that this sends, if it sends one."""
        action = self.element.get("data-do")
        if self.element.name == "select":
            value = self.element.select("option")[self.options.index(str(value))]["value"]
        elif self.element.get("type") != "checkbox":
            value = str(value)
        if not action:
            self._typed[self.element["id"]] = value
        return action and {"do": [*json.loads(action), value]}

    def _chosen(self, select):
        return select.find("option", selected=True) or select.option

    def _text(self, element):
        if element.get("id") in self._typed:
            return self._typed[element["id"]]
        if element.name == "select":
            return self._chosen(element)["value"]
        if element.name == "textarea":
            return element.get_text().removeprefix("\n")
        return element.get("value", "")
