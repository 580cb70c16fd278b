// Draws the buttons that buttons.py lists, and reports which one was pressed.

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function makeButton({ value, label, text, spot, twin }) {
  const button = document.createElement("button");
  button.type = "button";
  button.value = value;
  button.textContent = text ?? "";
  button.setAttribute("aria-label", label);
  if (twin) {
    button.tabIndex = -1;
    button.setAttribute("aria-hidden", "true");
  }
  ["--x", "--y", "--size"].forEach((name, at) => spot && button.style.setProperty(name, spot[at]));
  return button;
}

// Finger-sized targets overlap on small squares, so a tap goes to the nearest centre.
function nearest(buttons, { clientX, clientY }) {
  const distance = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  return buttons.reduce((best, button) => (distance(button) < distance(best) ? button : best));
}

function render({ model, el }) {
  const draw = () => el.replaceChildren(...model.get("items").map(makeButton));
  model.on("change:items", draw);
  draw();

  el.addEventListener("click", (event) => {
    const hit = event.target.closest("button");
    if (!hit) return;
    const byPointer = event.detail > 0;
    model.send({ pressed: Number((byPointer ? nearest([...el.children], event) : hit).value) });
  });

  el.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    const stops = [...el.children].filter((button) => button.tabIndex === 0);
    stops.at((stops.indexOf(event.target) + STEPS[event.key]) % stops.length).focus();
    event.preventDefault();
  });
}

export default { render };
