"""Whatever a lesson's code shows reaches its own pupil, or else the teacher is told why not."""

import json
import subprocess
import sys

import pytest

from boardwidgets.hosts.screens.builder import NOT_WORKING

pytestmark = pytest.mark.anyio
IMPORTS = "import ipywidgets as ipw\nfrom IPython.display import *"
PYPLOT = "%matplotlib inline\nimport matplotlib.pyplot as plt\nplt.rcParams['figure.dpi'] = 10"
# It shows itself as a Plotly figure does.
CHART = """
class Chart:
    def _ipython_display_(self):
        display({"application/vnd.plotly.v1+json": {"data": []}}, raw=True)
"""
LOST = """
import traitlets
class Lost(ipw.DOMWidget):
    _model_module = traitlets.Unicode("lost").tag(sync=True)
Lost()
"""


def button(*lines):
    body = "\n    ".join(lines)
    return (
        f"out, go = ipw.Output(), ipw.Button(description='Go')\ndef tapped(_):\n    {body}\n"
        "go.on_click(tapped)\nipw.VBox([go, out])"
    )


def in_outputs(pupil):
    entries = (each for id_ in pupil.showing() for each in pupil.widgets[id_].get("outputs", ()))
    return "".join(each.get("text") or each["data"].get("text/html", "") for each in entries)


def told(school):
    return " ".join(school.room.faults.get("ours.ipynb", {}).values())


async def test_the_teacher_hears_of_each_output_that_cannot_be_shown_before_any_pupil_comes(school):
    reasons = {
        f"{CHART}kept = 'Still defined'\nChart()": "A Plotly chart needs a notebook",
        "Javascript('alert(1)')": "application/javascript needs a notebook",
        "display({'model/x': 1, 'text/plain': '<Model>'}, raw=True)": "model/x needs a notebook",
        "HTML('<p>Words</p><script>go()</script>')": "Its HTML has a script",
        "HTML('<button onclick=\"go()\"></button>')": "Its HTML has a script",
        "IFrame('other.html', 9, 9)": "loads another file or page",
        "out = ipw.Output()\nwith out: display(Chart())\nout": "A Plotly chart",
        LOST: "The widget library lost has no script",
    }
    school.teach(IMPORTS, *reasons, "kept")
    teacher = await school.teacher()
    await teacher.sees("The widget library lost")
    faults = school.room.faults["ours.ipynb"].values()
    for fault, reason in zip(faults, reasons.values(), strict=True):
        assert reason in fault
        assert reason in teacher.words
    pupil = await school.pupil("Asha")
    assert pupil.words.count(NOT_WORKING) == 6
    assert NOT_WORKING in in_outputs(pupil)
    assert f"Wordsgo(){NOT_WORKING}" in pupil.words
    assert "Still defined" in pupil.words


async def test_outputs_come_in_order_and_in_the_best_form_that_can_be_shown(school):
    school.teach(
        IMPORTS,
        "print('gone'); clear_output(); print('one'); handle = display('old', display_id=True)\n"
        "print('three'); handle.update(Markdown('**two**')); JSON({'four': 4})",
        "display({'text/html': '<script></script>', 'image/png': 'AAAA'}, raw=True)",
        "import pandas\npandas.DataFrame({'turns': ['<b> onload=\"x\"']})",
    )
    pupil = await school.pupil("Asha")
    assert 'Ours one two three { "four": 4 } .dataframe' in pupil.words
    assert "base64,AAAA" in pupil.html
    assert "<th>turns</th>" in pupil.html
    assert told(school) == ""


async def test_a_button_fills_an_output_on_its_own_page_only(school):
    lines = "out.clear_output(wait=True)", "with out: print('Rolled'); display(Math('x^2'))"
    school.teach(IMPORTS, button(*lines, "out.append_display_data(Markdown('*so*'))"))
    asha, ben = await school.pupils("Asha", "Ben")
    await asha.press("Go")
    await asha.press("Go")
    assert [in_outputs(asha).count(each) for each in ("Rolled", "<msup>", "<em>")] == [1, 1, 1]
    assert in_outputs(ben) == told(school) == ""


async def test_interact_follows_its_slider(school):
    school.teach(IMPORTS, "@ipw.interact(size=(1, 9))\ndef double(size=2):\n    print(2 * size)")
    pupil = await school.pupil("Asha")
    assert "<pre>4\n</pre>" in in_outputs(pupil)
    await pupil.type("size", 7)
    assert in_outputs(pupil) == '<div class="bw-prose"><pre>14\n</pre></div>'


async def test_what_a_callback_prints_with_no_output_is_shown_under_the_screen(school):
    school.teach(IMPORTS, "taps = []", button("taps.append(1)", "print('Taps:', len(taps))"))
    pupil = await school.pupil("Asha")
    await pupil.press("Go")
    await pupil.press("Go")
    assert in_outputs(pupil) == '<div class="bw-prose"><pre>Taps: 2\n</pre></div>'


@pytest.mark.parametrize(
    "cell",
    [
        button("1 / 0"),
        button("with out: 1 / 0"),
        "go = ipw.IntSlider(description='Go')\ngo.observe(lambda _: 1 / 0, 'value')\ngo",
    ],
)
async def test_a_callbacks_error_goes_to_the_teacher_and_never_to_the_pupil(school, cell):
    school.teach(IMPORTS, cell)
    pupil = await school.pupil("Asha")
    await (pupil.press("Go") if "Button" in cell else pupil.type("Go", 3))
    assert NOT_WORKING in in_outputs(pupil)
    assert "ZeroDivision" not in pupil.everything
    assert "ZeroDivisionError" in told(school)
    assert (await school.pupil("Ben")).called("Go")


async def test_a_message_that_makes_no_sense_is_not_blamed_on_the_lesson(school):
    school.teach("## Two\n[Back](#Ours)")
    pupil = await school.pupil("Asha")
    await pupil.go(1)
    for panel in pupil.showing("bw-html"):
        await pupil.tell(panel, {"do": ["go", 1, 2, 3]})
    assert in_outputs(pupil) == told(school) == ""


async def test_a_figure_is_shown_once_with_no_list_of_its_parts(school):
    school.teach(PYPLOT, "plt.hist([1, 2])", "figure, axes = plt.subplots()\nfigure")
    pupil = await school.pupil("Asha")
    assert pupil.html.count('class="bw-output"') == 2
    assert "<pre>" not in pupil.html


@pytest.mark.parametrize("ending", ["pass", "1 / 0", "with out: plt.show()"])
async def test_one_pupils_figure_never_reaches_anothers_page(school, ending):
    school.teach(IMPORTS, PYPLOT, "print('Open:', plt.get_fignums())", button("plt.plot()", ending))
    asha = await school.pupil("Asha")
    await asha.press("Go")
    assert in_outputs(asha).count("image/png") == 1
    ben = await school.pupil("Ben")
    assert "Open: []" in ben.words
    assert 'class=\\"bw-output' not in ben.everything


ON_THE_SITE = """
import asyncio, json, pathlib, sys
from boardwidgets.hosts.site.stand_ins import import_widget_libraries
import_widget_libraries()
from boardwidgets.hosts.screens.cells import find_widget
from boardwidgets.hosts.site.app import SiteApp

async def main():
    app = SiteApp(pathlib.Path(sys.argv[1]), lambda _: None, lambda _: None)
    app.open("", "ours.ipynb", pupil_id=app.pupils.add("Sam").id)
    for widget in list(map(find_widget, app.guest.comms)):
        if widget._model_name == "ButtonModel":
            widget.comm.host.enter(widget.click)
    for widget in map(find_widget, app.guest.comms):
        print(getattr(widget, "html", ""), getattr(widget, "outputs", ""))
asyncio.run(main())
"""


def test_the_site_shows_the_same_with_no_ipython_and_says_why_it_cannot(tmp_path):
    cells = [
        "import ipywidgets as ipw\ndisplay(6 * 7)",
        "class Page:\n    def _repr_html_(self): return '<script></script>'\nPage()",
        "ipw.interact(lambda size: size * 111, size=(5, 5));",
        button("with out: print('in', 'side')", "out.append_display_data(9 * 9)", "1 / 0"),
    ]
    written = [{"cell_type": "code", "source": each} for each in cells]
    (tmp_path / "ours.ipynb").write_text(json.dumps({"cells": written}))
    command = [sys.executable, "-X", "utf8", "-c", ON_THE_SITE, tmp_path]
    shown = subprocess.check_output(command, encoding="utf-8")
    for words in (">42<", "has a script", ">555<", ">in side", ">81<", "ZeroDivisionError"):
        assert words in shown
