"""The units that schools use, and the ways to spell each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from boardwidgets.language import gettext_noop


class Unit(NamedTuple):
    name: str  # as advice writes it, once it is translated
    measures: str
    size: Fraction  # beside the others that measure the same thing


# Each has a name, a size and its other spellings. A spelling of two letters or more may add an s.
_UNITS = {
    "length": [
        ("mm", "0.001", "millimetre, millimeter"),
        ("cm", "0.01", "centimetre, centimeter"),
        ("m", "1", "metre, meter"),
        ("km", "1000", "kilometre, kilometer"),
        # Translators: this and the other units fill a blank, as in "Give your answer in inches."
        (gettext_noop("inches"), "0.0254", 'inch, in, "'),
        (gettext_noop("feet"), "0.3048", "foot, ft, '"),
        (gettext_noop("yards"), "0.9144", "yard, yd"),
        (gettext_noop("miles"), "1609.344", "mile, mi"),
    ],
    "sterling": [
        # Translators: British money, and not weight.
        (gettext_noop("pounds"), "1", "£, pound, gbp, quid"),
        (gettext_noop("pence"), "0.01", "p, penny, pennies"),
    ],
    "dollars": [
        (gettext_noop("dollars"), "1", "$, dollar"),
        (gettext_noop("cents"), "0.01", "c, ¢, cent"),
    ],
    "euros": [
        (gettext_noop("euros"), "1", "€, euro, eur"),
        (gettext_noop("cents"), "0.01", "c, cent"),
    ],
    "rupees": [
        (gettext_noop("rupees"), "1", "₹, rupee, rs"),
        (gettext_noop("paise"), "0.01", "paisa"),
    ],
    "yen": [(gettext_noop("yen"), "1", "¥")],
    "mass": [
        ("mg", "0.001", "milligram, milligramme"),
        ("g", "1", "gram, gramme, gm"),
        ("kg", "1000", "kilogram, kilogramme, kilo"),
        (gettext_noop("tonnes"), "1000000", "tonne"),
        (gettext_noop("ounces"), "28.349523125", "ounce, oz"),
        ("lb", "453.59237", "pound"),
    ],
    "volume": [
        ("ml", "0.000001", "millilitre, milliliter"),
        ("cl", "0.00001", "centilitre, centiliter"),
        (gettext_noop("litres"), "0.001", "l, litre, liter, ltr"),
        (gettext_noop("pints"), "0.00056826125", "pint, pt"),
    ],
    "time": [
        (gettext_noop("seconds"), "1", "s, second, sec"),
        (gettext_noop("minutes"), "60", "minute, min"),
        (gettext_noop("hours"), "3600", "h, hour, hr"),
        (gettext_noop("days"), "86400", "day"),
        (gettext_noop("weeks"), "604800", "week, wk"),
    ],
    "calendar": [
        (gettext_noop("months"), "1", "month, mth"),
        (gettext_noop("years"), "12", "year, yr"),
    ],
    "angle": [(gettext_noop("degrees"), "1", "°, degree, deg")],
    "force": [(gettext_noop("newtons"), "1", "n, newton")],
    "energy": [(gettext_noop("joules"), "1", "j, joule"), ("kJ", "1000", "kj, kilojoule")],
    "power": [(gettext_noop("watts"), "1", "w, watt"), ("kW", "1000", "kw, kilowatt")],
    "voltage": [(gettext_noop("volts"), "1", "v, volt")],
    "current": [(gettext_noop("amps"), "1", "a, amp, ampere")],
    "resistance": [(gettext_noop("ohms"), "1", "\u03c9, ohm")],
    "frequency": [(gettext_noop("hertz"), "1", "hz")],
    "pressure": [(gettext_noop("pascals"), "1", "pa, pascal")],
    "kelvin": [(gettext_noop("kelvin"), "1", "k")],
    # Translators: units of length on a grid.
    "grid": [(gettext_noop("units"), "1", "unit")],
    "place": [("order", "1", "st, nd, rd, th")],
}
MONEY = ("sterling", "dollars", "euros", "rupees")
_POWERS = {
    ("area", "²", 2): ("{}^2", "{}2", "{} squared", "{} sq", "square {}", "sq {}", "sq{}"),
    ("volume", "³", 3): ("{}^3", "{}3", "{} cubed", "cubic {}", "cu {}"),
}
_RATES = {  # what is divided by what, with the rate's name and any short spellings
    ("km", "hours"): ("km/h", "speed", "kph, kmph, kmh"),
    ("miles", "hours"): ("mph", "speed", "mph"),
    ("m", "seconds"): ("m/s", "speed", "ms^-1"),
    ("m", "seconds²"): ("m/s²", "acceleration", "ms^-2, m/s/s"),
    ("g", "cm³"): ("g/cm³", "density", "g/cc"),
    ("kg", "m³"): ("kg/m³", "density", "kgm^-3"),
}
_PER = ("/", " per ", " an ", " a ")
_TEMPERATURES = {"°C": "c, oc, celsius, centigrade", "°F": "f, fahrenheit"}


def _plain_units() -> dict[Unit, list[str]]:
    units = {}
    for measures, rows in _UNITS.items():
        for name, size, others in rows:
            singular = [name, *others.split(", ")]
            plural = [f"{each}s" for each in singular if len(each) > 1]
            units[Unit(name, measures, Fraction(size))] = singular + plural
    return units


def _every_spelling() -> Iterator[tuple[str, Unit]]:
    plain = _plain_units()
    for (measures, sign, power), patterns in _POWERS.items():
        for side in [
            unit for unit in plain if unit.measures == "length" or unit.name in ("seconds", "units")
        ]:
            kind = measures if side.measures == "length" else side.measures + sign
            unit = Unit(side.name + sign, kind, side.size**power)
            plain[unit] = [each.format(word) for each in patterns for word in plain[side]]
    named = {unit.name: unit for unit in plain}
    for unit, spellings in plain.items():
        yield from ((spelling, unit) for spelling in spellings)
    for (top, bottom), (name, measures, short) in _RATES.items():
        unit = Unit(name, measures, named[top].size / named[bottom].size)
        yield from ((spelling, unit) for spelling in short.split(", "))
        for over, per, under in product(plain[named[top]], _PER, plain[named[bottom]]):
            yield over + per + under, unit
    for name, scales in _TEMPERATURES.items():
        unit = Unit(name, name, Fraction(1))
        degrees = plain[named["degrees"]]
        yield from ((spelling, unit) for spelling in (*degrees, *scales.split(", ")))
        for gap in ("", " "):
            yield from ((d + gap + scale, unit) for d in degrees for scale in scales.split(", "))


def _meanings() -> dict[str, tuple[Unit, ...]]:
    meanings = defaultdict(list)
    for spelling, unit in _every_spelling():
        meanings[spelling].append(unit)
    return {spelling: tuple(dict.fromkeys(units)) for spelling, units in meanings.items()}


# "Pounds" and "degrees" have more than one meaning. The likeliest comes first.
MEANINGS = _meanings()
_MOST_WORDS = 4


def unit_at_start(text: str) -> tuple[tuple[Unit, ...], str]:
    """Return what the unit that loose text begins with may mean, and the rest of the text."""
    words = re.sub(r" ?([/^]) ?", r"\1", text).split()
    for count in range(min(_MOST_WORDS, len(words)), 0, -1):
        is_an_article = words[:count] == ["a"] and len(words) > 1  # 5 a day
        if not is_an_article and (meanings := MEANINGS.get(" ".join(words[:count]))):
            return meanings, " ".join(words[count:])
    return (), text.strip()
