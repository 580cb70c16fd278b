"""A lesson's widgets in JupyterLab, where no host says which lesson they are in."""

import pytest
from playwright.sync_api import expect

from tests.classroom.test_translated_lessons import ASK, LESSON, in_spanish

pytestmark = pytest.mark.slow


def test_widgets_find_their_notebooks_catalogue(run):
    tab = run(lesson=LESSON)
    tab.execute('bw.language("es")')
    tab.run_all()
    for english in (ASK, "Fox lands on 97."):
        expect(tab.page.locator(".bw-game").get_by_text(in_spanish(english)).first).to_be_attached()
    tab.page.locator(".bw-game").get_by_text(in_spanish(ASK)).first.click()
    tab.page.locator(".bw-english").click()
    expect(tab.page.locator('.bw-pair > [lang="en"]', has_text=ASK)).to_be_visible()
