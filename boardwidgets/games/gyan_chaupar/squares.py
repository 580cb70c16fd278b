"""The 72-square board, a composite of 23 old ones. docs/teachers/rules.md gives its source."""

from boardwidgets.engine.board import Board
from boardwidgets.language import gettext_noop

LADDERS = {10: 23, 17: 69, 20: 32, 22: 60, 27: 41, 28: 50, 37: 66, 45: 67, 46: 62, 54: 68}
SNAKES = {12: 8, 16: 4, 24: 7, 29: 6, 44: 9, 52: 35, 55: 2, 61: 13, 63: 3, 72: 51}

# From square 1: the name, then its meaning. The readings of 21 and 65 are uncertain.
NAMES = (
    # Translators: from here on, each square's name in Sanskrit is followed by its meaning. Keep
    # the names, in your own script.
    (gettext_noop("janma"), gettext_noop("birth")),
    (gettext_noop("māyā"), gettext_noop("illusion")),
    (gettext_noop("krodh"), gettext_noop("anger")),
    (gettext_noop("lobh"), gettext_noop("greed")),
    (gettext_noop("bhūlok"), gettext_noop("the earthly world")),
    (gettext_noop("moh"), gettext_noop("delusion")),
    # Translators: a Sanskrit name, and not the English word.
    (gettext_noop("mad"), gettext_noop("pride")),
    (gettext_noop("matsar"), gettext_noop("jealousy")),
    (gettext_noop("kām"), gettext_noop("desire")),
    # Translators: a Sanskrit name, and not the English word.
    (gettext_noop("tap"), gettext_noop("austerity")),
    (gettext_noop("gandharvlok"), gettext_noop("world of the heavenly musicians")),
    (gettext_noop("īrṣyā"), gettext_noop("envy")),
    (gettext_noop("antarikṣ"), gettext_noop("the space between earth and heaven")),
    (gettext_noop("bhuvarlok"), gettext_noop("the atmosphere")),
    (gettext_noop("nāglok"), gettext_noop("world of the serpents")),
    (gettext_noop("dveṣ"), gettext_noop("hatred")),
    (gettext_noop("dayā"), gettext_noop("compassion")),
    (gettext_noop("harṣ"), gettext_noop("joy")),
    (gettext_noop("karmyog"), gettext_noop("the path of action")),
    (gettext_noop("dān"), gettext_noop("charity")),
    (gettext_noop("samān"), gettext_noop("even-mindedness")),
    (gettext_noop("dharm"), gettext_noop("religious duty")),
    (gettext_noop("svarglok"), gettext_noop("heaven")),
    (gettext_noop("kusaṅg"), gettext_noop("bad company")),
    (gettext_noop("susaṅg"), gettext_noop("good company")),
    (gettext_noop("śok"), gettext_noop("sorrow")),
    (gettext_noop("paramārth"), gettext_noop("the highest truth")),
    (gettext_noop("sudharm"), gettext_noop("righteousness")),
    (gettext_noop("adharm"), gettext_noop("unrighteousness")),
    (gettext_noop("uttamgati"), gettext_noop("the best course")),
    (gettext_noop("sparś"), gettext_noop("touch")),
    (gettext_noop("maharlok"), gettext_noop("world of majesty")),
    (gettext_noop("gandh"), gettext_noop("smell")),
    (gettext_noop("ras"), gettext_noop("taste")),
    (gettext_noop("narak"), gettext_noop("hell")),
    (gettext_noop("śabd"), gettext_noop("sound")),
    (gettext_noop("jñān"), gettext_noop("knowledge")),
    (gettext_noop("prāṇ"), gettext_noop("life breath")),
    (gettext_noop("apān"), gettext_noop("downward breath")),
    (gettext_noop("vyān"), gettext_noop("circulating breath")),
    (gettext_noop("janlok"), gettext_noop("world of people")),
    (gettext_noop("agni"), gettext_noop("fire of digestion")),
    (gettext_noop("manuṣyajanma"), gettext_noop("human birth")),
    (gettext_noop("avidyā"), gettext_noop("ignorance")),
    (gettext_noop("suvidyā"), gettext_noop("right knowledge")),
    (gettext_noop("vivek"), gettext_noop("discernment")),
    (gettext_noop("sarasvatī"), gettext_noop("the river Sarasvati")),
    (gettext_noop("yamunā"), gettext_noop("the river Yamuna")),
    (gettext_noop("gaṅgā"), gettext_noop("the river Ganges")),
    (gettext_noop("taplok"), gettext_noop("world of austerity")),
    (gettext_noop("pṛthvī"), gettext_noop("the element earth")),
    (gettext_noop("hiṃsā"), gettext_noop("violence")),
    (gettext_noop("jal"), gettext_noop("water")),
    (gettext_noop("bhakti"), gettext_noop("devotion")),
    (gettext_noop("ahaṃkār"), gettext_noop("ego")),
    (gettext_noop("ākāś"), gettext_noop("the element space")),
    (gettext_noop("vāyu"), gettext_noop("air")),
    (gettext_noop("tej"), gettext_noop("the element fire")),
    (gettext_noop("satyalok"), gettext_noop("world of truth")),
    (gettext_noop("subuddhi"), gettext_noop("good sense")),
    (gettext_noop("durbuddhi"), gettext_noop("foolishness")),
    (gettext_noop("sukh"), gettext_noop("happiness")),
    (gettext_noop("tāmas"), gettext_noop("darkness")),
    (gettext_noop("prakṛti"), gettext_noop("primal matter")),
    (gettext_noop("durati"), gettext_noop("hidden or distant")),
    (gettext_noop("ānand"), gettext_noop("bliss")),
    (gettext_noop("śivlok"), gettext_noop("Shiva's world")),
    (gettext_noop("vaikuṇṭh"), gettext_noop("Vishnu's heaven")),
    (gettext_noop("brahmlok"), gettext_noop("Brahma's world")),
    (gettext_noop("satoguṇ"), gettext_noop("the quality of goodness")),
    (gettext_noop("rajoguṇ"), gettext_noop("the quality of activity")),
    (gettext_noop("tamoguṇ"), gettext_noop("the quality of inertia")),
)

# For meanings that are too long for a square.
IN_SHORT = {
    # Translators: these are short forms of the meanings above, to fit on a square.
    "the earthly world": gettext_noop("earthly world"),
    "world of the heavenly musicians": gettext_noop("musicians' world"),
    "the space between earth and heaven": gettext_noop("middle space"),
    "the atmosphere": gettext_noop("the sky"),
    "world of the serpents": gettext_noop("serpents' world"),
    "even-mindedness": gettext_noop("even mind"),
    "the highest truth": gettext_noop("highest truth"),
    "righteousness": gettext_noop("doing right"),
    "unrighteousness": gettext_noop("doing wrong"),
    "the element earth": gettext_noop("earth"),
    # Translators: the element, also called ether. It must fit on a square.
    "the element space": gettext_noop("space"),
    "the element fire": gettext_noop("fire"),
    "the quality of goodness": gettext_noop("goodness"),
    "the quality of activity": gettext_noop("activity"),
    "the quality of inertia": gettext_noop("inertia"),
}

_LABELS = {square: f"{name}: {meaning}" for square, (name, meaning) in enumerate(NAMES, 1)}
OLD_BOARD = Board(LADDERS | SNAKES, size=len(NAMES), labels=_LABELS)
