"""Works a panel's controls as `panel.js` would, given its HTML."""

import json
import re
from functools import lru_cache
from html import unescape

from bs4 import BeautifulSoup

_UNSEEN = re.compile(r"<(svg|select|textarea)\b.*?</\1>", re.DOTALL)


def words_in(html):
    """Return the text, still escaped, with single spaces."""
    return " ".join(re.sub("<[^>]+>", "", _UNSEEN.sub("", html)).split())


@lru_cache(maxsize=64)
def _elements(html):
    page = BeautifulSoup(re.sub("<svg.*?</svg>", "", html, flags=re.DOTALL), "html.parser")
    return [(_label(each, page), each) for each in page.select("button, input, select, textarea")]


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
        text = self._text(self.element)
        return int(text) if self.element.get("type") == "number" else text

    def pressing(self):
        """Return the message that a press sends."""
        if self.element.has_attr("data-do"):
            return {"do": json.loads(self.element["data-do"])}
        form = self.element.find_parent("form")
        return {"do": [*json.loads(form["data-do"]), *map(self._text, form.select("[name]"))]}

    def filling(self, value):
        """Type or choose a value, and return the message that this sends, if it sends one."""
        if self.element.name != "select" and self.element.get("type") != "number":
            self._typed[self.element["id"]] = str(value)
        action = self.element.get("data-do")
        return action and {"do": [*json.loads(action), str(value)]}

    def _text(self, element):
        if element.get("id") in self._typed:
            return self._typed[element["id"]]
        if element.name == "select":
            return (element.find("option", selected=True) or element.option)["value"]
        if element.name == "textarea":
            return element.get_text().removeprefix("\n")
        return element.get("value", "")
