// A `.bw-hold` button needs a long press, so that a stray finger cannot work it. A key works it at once.

const HOLD_MS = 900; // counting.css fills the button in this time

function guardHeldButtons(root, listen, onTooShort) {
  let holding = null;
  listen(root, "pointerdown", ({ target }) => {
    const button = target.closest(".bw-hold");
    if (!button) return;
    clearTimeout(holding);
    button.dataset.held = "";
    holding = setTimeout(() => {
      delete button.dataset.held;
      button.click();
    }, HOLD_MS);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    listen(document, name, () => {
      const button = root.querySelector("[data-held]");
      if (!button) return;
      clearTimeout(holding);
      delete button.dataset.held;
      onTooShort();
    });
  }
  listen(root, "click", (event) => event.detail && event.target.closest(".bw-hold") && event.stopPropagation());
  listen(root, "contextmenu", (event) => {
    if (!event.target.closest(".bw-play")) return;
    event.preventDefault(); // a finger that rests would open the browser's menu, or JupyterLab's
    event.stopPropagation();
  });
}
