// Tells Python the page's address, without any token, and the game that a link has brought.

export function render({ model }) {
  function tell() {
    const ending = location.hash.startsWith("#game=") ? location.hash : "";
    model.send({ address: location.origin + location.pathname, ending });
    if (ending) history.replaceState(null, "", location.pathname + location.search); // or a reload would open it again
  }
  addEventListener("hashchange", tell);
  tell();
  return () => removeEventListener("hashchange", tell);
}
