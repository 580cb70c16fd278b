"""A class's pooled results reach pandas, for a pupil with no names and for the teacher with."""

from io import BytesIO, StringIO

import pandas as pd
import pytest

from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.files.tables import writing_workbook

pytestmark = pytest.mark.anyio


async def test_pooled_results_by_download_by_the_lessons_code_and_by_the_mark_book(school):
    school.teach(
        "lab = bw.game_lab()\nlab", "## Two", "print(lab.class_results['turns'], len(lab))"
    )
    for name, turns in (("Asha", "52 18"), ("Ben", "31")):
        pupil = await school.pupil(name)
        await pupil.predict("30")
        await pupil.press("Play 10")
        await pupil.press("Add our own results")
        await pupil.type("Turns in the game", turns)
        await pupil.press("Add my results")
    await pupil.press("More")
    await pupil.press("Download our results")
    text = pupil.asked("download")["text"]
    assert pd.read_csv(StringIO(text)).to_dict("list") == {"turns": [18, 31, 52]}

    await pupil.go(1)
    assert "[18 31 52] 10" in pupil.words
    assert "Asha" not in pupil.everything

    file = BytesIO()
    list(writing_workbook(ClassMarks(school.room.book, school.room.state.class_id).sheets(), file))
    sheet = pd.read_excel(file, sheet_name="Results")
    assert sheet.groupby("Pupil").Result.sum().to_dict() == {"Asha": 70, "Ben": 31}
    assert sheet.Times.tolist() == [1, 1, 1]
    assert sheet.Outcome.nunique() == 1
