"""The copies of a book that a browser keeps, as any page of the same origin can see them."""

import time

from tests.browser.devices import press

PASSPHRASE = "three blind mice"  # which locks the sample too
_IN_STORE = """async ([name, given]) => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const opening = indexedDB.open(name, 1);
  const layout = { keyPath: "session" };
  opening.onupgradeneeded = () => opening.result.createObjectStore("copies", layout);
  const store = (await result(opening)).transaction("copies", "readwrite").objectStore("copies");
  const binary = (copy) => ["salt", "iv", "bytes"].filter((field) => field in copy);
  if (given) {
    for (const field of binary(given)) {
      given[field] = Uint8Array.from(given[field].match(/../g), (pair) => parseInt(pair, 16));
    }
    given.bytes = given.version ? new Blob([given.bytes]) : given.bytes.buffer;
    store.put(given);
  }
  const copies = await result(store.getAll());
  for (const copy of copies) {
    for (const field of binary(copy)) {
      const bytes = new Uint8Array(await new Blob([copy[field]]).arrayBuffer());
      copy[field] = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    }
  }
  return copies;
}"""


class BrowserCopies:
    """Bytes are given and returned as hexadecimal."""

    def __init__(self, page, book="mark-book"):
        self._page = page
        self._name = f"boardwidgets-{book}s"

    def put(self, copy):
        self._page.evaluate(_IN_STORE, [self._name, copy])

    def copies(self):
        return self._page.evaluate(_IN_STORE, [self._name, None])

    def once(self, is_so):
        """IndexedDB tells nobody of a change, so it is asked again at each frame."""
        deadline = time.monotonic() + 60
        while not is_so(copies := self.copies()):
            assert time.monotonic() < deadline, [each["session"] for each in copies]
            self._page.evaluate("new Promise(requestAnimationFrame)")
        return copies

    def once_without(self, session):
        return self.once(lambda copies: all(each["session"] != session for each in copies))


def keep_a_locked_copy(page, passphrase=PASSPHRASE):
    _submit(page, "Keep a locked copy", passphrase)


def bring_back(page, passphrase=PASSPHRASE):
    _submit(page, "Bring it back", passphrase)


def _submit(page, button, passphrase):
    form = page.locator("form", has=page.get_by_role("button", name=button))
    form.get_by_role("textbox").fill(passphrase)
    press(page, button)
