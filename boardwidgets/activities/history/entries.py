"""What can be said about the games' past. Nothing goes in here without a source and a standing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from boardwidgets.language import gettext_noop


@dataclass(frozen=True)
class Entry:
    """Its words are translated when they are shown."""

    family: str
    id: str
    name: str
    year: int  # which places it on the line
    when: str  # what is claimed
    grade: Literal["attested", "unsettled", "legend"]
    standing: str  # the grade, more exactly
    text: str
    sources: Sequence[str]
    parent: str = ""  # by id, in the family tree
    relative: str = ""
    link: str = ""  # how firm the line to its parent or relative is


_THESIS = gettext_noop(
    "Jacob Schmidt-Madsen, The Game of Knowledge, PhD thesis, University of Copenhagen, 2019"
)
_TOPSFIELD = gettext_noop(
    "Andrew Topsfield, A Note on Sufi Snakes and Ladders, Journal of the Royal Asiatic "
    "Society, 2021"
)
_SCROLL = "scroll.in/article/972864"
_COMPOSITE = gettext_noop(
    "github.com/bhaskarspace/moksha-patam, which reports Schmidt-Madsen's thesis"
)
_CALICO = gettext_noop("India Board Games Archive (indiaboardgamesarchive.in), item 36")
_TYLOR = gettext_noop("E. B. Tylor, Popular Science Monthly 14, February 1879")
_PENN = gettext_noop(
    "Penn Museum, Expedition, on the Indian games of Pachisi, Chaupar and Chausar (penn.museum)"
)
_LUDII_CHAUPAR = "ludii.games/data.php?gameId=179"
_SAHAPEDIA = gettext_noop(
    "Sahapedia, Towards a Cultural History of Indian Board Games (sahapedia.org)"
)
_WIKI_PACHISI = gettext_noop("Wikipedia, Pachisi")
_LUDII_PACHISI = "ludii.games/data.php?gameId=125"
_COLLOQUIUM = "bgs.ludicum.org/colloquium/oxford/abstractc9bf.html"
_JAQUES = gettext_noop("Jaques of London, How to Play Snakes and Ladders")
_STRONG = "museumofplay.org/online-collections/3/48/113.801"
_LUDO_DATES = gettext_noop("theboardgamebox.co.uk gives 1891, and zupee.com gives 1896")
_VICTORIAN = "docslib.org/doc/3899380/snakes-ladders-history"
_BRAUN = gettext_noop("ingram-braun.net, March 2014")
_WIKI_SNAKES = gettext_noop("Wikipedia, Snakes and Ladders")
_ELLIS = gettext_noop("github.com/ellisp/blog-source, post of 10 August 2024")

ENTRIES = (
    Entry(
        family="snakes",
        id="ancient-origin",
        name=gettext_noop("Ancient origin?"),
        year=150,
        # Translators: "c." is short for century.
        when=gettext_noop("2nd or 13th c."),
        grade="legend",
        # Translators: a story with no evidence. It follows "We say:".
        standing=gettext_noop("legend"),
        text=gettext_noop(
            "It is often said that the game is from the second century, or that the saint "
            "Gyandev made it in the thirteenth. No board of either age is known."
        ),
        sources=[_THESIS, _COMPOSITE],
    ),
    Entry(
        family="snakes",
        id="the-game-begins",
        name=gettext_noop("The game begins"),
        year=1700,
        when=gettext_noop("about 1700"),
        grade="unsettled",
        standing=gettext_noop("the main study's conclusion"),
        text=gettext_noop(
            "After examining almost 150 boards, the main study concludes that the game was "
            "invented no earlier than the late 1600s or early 1700s."
        ),
        sources=[_THESIS],
    ),
    Entry(
        family="snakes",
        id="gyan-chaupar",
        name=gettext_noop("Gyan Chaupar"),
        year=1781,
        # Translators: the years 1780 to 1782.
        when=gettext_noop("1780 to 82"),
        grade="attested",
        # Translators: shown by evidence. It follows "We say:".
        standing=gettext_noop("attested"),
        text=gettext_noop(
            "A board of 72 squares, made in Lucknow, survives from these years. In this game, "
            "also called Moksha Patam, ladders start on virtues and snakes on vices."
        ),
        sources=[_THESIS, _SCROLL],
    ),
    Entry(
        family="snakes",
        id="a-jain-board",
        name=gettext_noop("A Jain board"),
        year=1834,
        when="1834",
        grade="attested",
        standing=gettext_noop("attested"),
        text=gettext_noop(
            "The Calico Museum has a Jain board with this date. Most boards that survive are "
            "Vaishnava or Jain, and there are Sufi ones too."
        ),
        sources=[_CALICO, _THESIS, _TOPSFIELD],
        parent="gyan-chaupar",
        link=gettext_noop("Attested: it is a form of the same game."),
    ),
    Entry(
        family="snakes",
        id="snakes-and-ladders",
        name=gettext_noop("Snakes and Ladders"),
        year=1892,
        when="1892",
        grade="attested",
        standing=gettext_noop("attested"),
        text=gettext_noop(
            "F. H. Ayres of London protected a Snakes and Ladders game. Victorian boards kept "
            "morals, now Christian ones; most British boards later dropped them. That "
            "soldiers and administrators brought the game over is likely, but not documented."
        ),
        sources=[_SCROLL, _VICTORIAN, _JAQUES],
        parent="gyan-chaupar",
        link=gettext_noop("Attested: it descends from the Indian game."),
    ),
    Entry(
        family="snakes",
        id="chutes-and-ladders",
        name=gettext_noop("Chutes and Ladders"),
        year=1943,
        when="1943",
        grade="attested",
        standing=gettext_noop("attested"),
        text=gettext_noop(
            "Milton Bradley began to publish this version. Our classic layout is its board of "
            "about 1952."
        ),
        sources=[_WIKI_SNAKES, _ELLIS],
        parent="snakes-and-ladders",
        link=gettext_noop("Our reading: it is played in the same way."),
    ),
    Entry(
        family="pachisi",
        id="in-the-epic",
        name=gettext_noop("In the epic?"),
        year=0,
        when=gettext_noop("ancient"),
        grade="legend",
        standing=gettext_noop("legend, and disputed"),
        text=gettext_noop(
            "Pachisi is often said to be the dice game in the Mahabharata, or to be carved at "
            "Ellora. Dice are that old, but this board has not been shown to be."
        ),
        sources=[_PENN, _WIKI_PACHISI],
    ),
    Entry(
        family="pachisi",
        id="chaupar",
        name=gettext_noop("Chaupar"),
        year=1590,
        when=gettext_noop("about 1590"),
        grade="attested",
        standing=gettext_noop("attested"),
        text=gettext_noop(
            "Abu'l Fazl described this relative of Pachisi at Akbar's court. It uses three "
            "long dice, and a giant board is set in a courtyard at Fatehpur Sikri. When it "
            "was first played is another question."
        ),
        sources=[_PENN, _LUDII_CHAUPAR, _SAHAPEDIA],
        relative="pachisi",
        link=gettext_noop("Attested as a relative. The dotted line does not say which came first."),
    ),
    Entry(
        family="pachisi",
        id="pachisi",
        name=gettext_noop("Pachisi"),
        year=1832,
        # Translators: a date on a timeline: its rules were written down in 1832.
        when=gettext_noop("rules, 1832"),
        grade="attested",
        standing=gettext_noop("attested"),
        text=gettext_noop(
            "Herklots wrote down its rules in 1832, and Tylor in 1879. The name means "
            "twenty-five, after the top throw."
        ),
        sources=[_TYLOR, _LUDII_PACHISI],
    ),
    Entry(
        family="pachisi",
        id="patchesi",
        name=gettext_noop("Patchesi"),
        year=1863,
        when="1863",
        grade="attested",
        standing=gettext_noop("attested"),
        text=gettext_noop("Jaques of London protected a board with this name."),
        sources=[_COLLOQUIUM],
        parent="pachisi",
        # Translators: "reading" means interpretation.
        link=gettext_noop("Our reading, from its name."),
    ),
    Entry(
        family="pachisi",
        id="parcheesi",
        name=gettext_noop("Parcheesi"),
        year=1874,
        when="1874",
        grade="attested",
        standing=gettext_noop("attested"),
        text=gettext_noop("Parcheesi was registered in the United States."),
        sources=[_STRONG],
        parent="pachisi",
        link=gettext_noop("Our reading, from its name."),
    ),
    Entry(
        family="pachisi",
        id="ludo",
        name=gettext_noop("Ludo"),
        year=1893,
        when=gettext_noop("1891 or 1896"),
        grade="unsettled",
        standing=gettext_noop("year disputed"),
        text=gettext_noop(
            "Alfred Collier patented Ludo, which is Latin for 'I play', and it was sold in "
            "England in the 1890s. Sources disagree about the year."
        ),
        sources=[_LUDO_DATES],
        parent="pachisi",
        link=gettext_noop("Our reading, from its board and rules."),
    ),
    Entry(
        family="pachisi",
        id="mensch-argere-dich-nicht",
        name=gettext_noop("Mensch ärgere dich nicht"),
        year=1908,
        when=gettext_noop("1907 to 08"),
        grade="unsettled",
        standing=gettext_noop("the usual account"),
        text=gettext_noop(
            "Josef Friedrich Schmidt of Munich is usually credited with this German game."
        ),
        sources=[_BRAUN],
        parent="ludo",
        link=gettext_noop("Our reading: it is played much like Ludo."),
    ),
)
BY_ID = {entry.id: entry for entry in ENTRIES}
