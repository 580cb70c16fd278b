"""The lists of lessons in JupyterLab, and a worksheet's page in a browser."""

import pytest
from playwright.sync_api import expect

from boardwidgets.activities.kit.model import worksheets
from tests.browser.lab import LAPTOP, Tab
from tests.own_lesson import add_lesson


@pytest.mark.slow
def test_a_new_lessons_card_is_on_the_front_page_and_opens_it(run, server):
    folder = server.folder / "added"
    folder.mkdir()
    (server.folder / "added.ipynb").write_bytes((server.folder / "play/ludo.ipynb").read_bytes())
    (folder / "card.png").write_bytes((server.folder / "play/ludo/card.png").read_bytes())
    (folder / "lesson.toml").write_text('title = "Added"\ngroup = "Ours"\npicture = "card.png"')
    page = run(lesson="start-here.ipynb").page
    card = page.get_by_role("link", name="Added")
    expect(card.locator("img")).not_to_have_js_property("naturalWidth", 0)
    card.click()
    expect(page.get_by_role("tab", name="added.ipynb")).to_be_visible()


@pytest.mark.slow
def test_the_cards_show_in_jupyterlab_before_anything_is_run(browser, server):
    tab = Tab(browser, server, "start-here.ipynb", **LAPTOP).open()
    card = tab.page.get_by_role("link", name="Race to ten")
    expect(card.locator("img")).not_to_have_js_property("naturalWidth", 0)
    card.click()
    expect(tab.page.get_by_role("tab", name="1-race-to-ten.ipynb")).to_be_visible()
    tab.close()


def test_a_worksheets_scripts_do_not_run(browser, tmp_path):
    folder = add_lesson(tmp_path)
    script = "<script>document.title = 'Ran'</script>"
    blocks = f"{{% block title %}}Quiet{{% endblock %}}{{% block tasks %}}{script}{{% endblock %}}"
    (folder / "worksheet.html").write_text(blocks)
    with browser.new_page() as page:
        page.set_content(worksheets.page("coins", near=folder.parent))
        assert page.title() == "Quiet"
