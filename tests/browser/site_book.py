"""A teacher at the website's mark book."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.devices import press
from tests.browser.settling import settle

PASSPHRASE = "three green ladders"
STARTING = 120_000  # milliseconds, for Python on a busy machine
_DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, content] of files) {
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
  }
  for (const kind of ["dragover", "drop"]) {
    const details = { dataTransfer, bubbles: true, cancelable: true };
    document.body.dispatchEvent(new DragEvent(kind, details));
  }
}"""


def wait_for_the_book(page):
    expect(page.locator("#bw-tab-1")).to_be_visible(timeout=STARTING)
    expect(page.locator("#bw-gate")).to_be_hidden()
    settle(page)
    return page


def give_passphrase(page, passphrase=PASSPHRASE):
    page.get_by_label("Passphrase").fill(passphrase)
    page.keyboard.press("Enter")
    return page


def open_book(page):
    return wait_for_the_book(give_passphrase(page))


def drop(page, files):
    """`files` has each one's bytes, by its name."""
    page.evaluate(_DROP, [(name, b64encode(content).decode()) for name, content in files.items()])


def downloaded(page, button):
    with page.expect_download(timeout=STARTING) as download:
        press(page, button)
    return download.value.path().read_bytes()


def add_names(page, names):
    press(page, "Pupils")
    page.get_by_label("Class list").fill("\n".join(names))
    press(page, "Add these names")


def set_homework(page, lesson, screens=()):
    """Return its link. With no screens, the whole lesson is set."""
    press(page, "Homework")
    press(page, "Set homework")
    page.get_by_label("What to set").select_option(lesson)
    if screens:
        page.get_by_label("The whole lesson").uncheck()
    for screen in screens:
        page.locator(f"#bw-homework-screen-{screen}").check()
    press(page, "Set it")
    return page.get_by_label("Website link").input_value()
