"""The teacher's computer and pupils' devices, in a live class."""

from tests.browser.lab import PHONE, SCHOOL_LAPTOP, Board, note_errors
from tests.browser.settling import prepare, settle
from tests.guests import secret_on


class Devices:
    def __init__(self, browser):
        self._browser, self._contexts, self.errors = browser, [], []

    def new(self, address, device=SCHOOL_LAPTOP, **intervals):
        self._contexts.append(prepare(self._browser.new_context(**device), **intervals))
        return self.beside(self._contexts[-1], address)

    def beside(self, context, address):
        page = context.new_page()
        note_errors(page, self.errors)
        page.goto(address)
        return page

    def pupil(self, link, name, device=PHONE):
        page = self.new(link, device)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join", exact=True).click()
        tap_secret(page)
        return page

    def close(self):
        errors = list(self.errors)
        for context in self._contexts:
            context.close()
        return errors


def press(page, name):
    """Press a button, and let the screen settle before it is typed on, checked or reloaded."""
    page.get_by_role("button", name=name, exact=True).first.click()
    settle(page)


def secret_buttons(page):
    page.wait_for_selector(".bw-secret")
    page.wait_for_load_state()
    numbers = secret_on(page.content()).split()
    return [page.locator(f'.bw-secret button[value="{number}"]') for number in numbers]


def tap_secret(page):
    for picture in secret_buttons(page):
        picture.click()


def faults(page):
    return Board(page.locator("main")).faults()


def fits_across(page):
    settle(page)
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
