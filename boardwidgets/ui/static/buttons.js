// Draws the buttons that buttons.py lists, and reports which one was pressed.

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function makeButton({ value, label, text, html, spot, twin, pressed }) {
  const button = document.createElement("button");
  button.type = "button";
  button.value = value;
  html ? (button.innerHTML = html) : (button.textContent = text ?? "");
  button.setAttribute("aria-label", label);
  if (pressed !== undefined) button.setAttribute("aria-pressed", pressed);
  if (twin) {
    button.tabIndex = -1;
    button.setAttribute("aria-hidden", "true");
  }
  spot?.forEach((share, at) => button.style.setProperty(["--x", "--y", "--size", "--tall"][at], share));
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

function besides(buttons, from, key) {
  const { x, y, width, height } = from.getBoundingClientRect();
  const [along, across] = key.match(/Left|Right/) ? ["x", "y"] : ["y", "x"];
  const ahead = buttons.filter((button) => {
    const box = button.getBoundingClientRect();
    const gap = { x: box.x - x, y: box.y - y };
    return gap[along] * STEPS[key] > 1 && Math.abs(gap[across]) < { x: width, y: height / 2 }[across];
  });
  return ahead.length ? nearest(ahead, { clientX: x + width / 2, clientY: y + height / 2 }) : from;
}

export function render({ model, el }) {
  const grid = model.get("grid");
  let stop = 0; // the grid's one Tab stop

  function draw() {
    const hadFocus = el.contains(document.activeElement);
    const { value } = document.activeElement ?? {};
    el.replaceChildren(...model.get("items").map(makeButton));
    if (hadFocus) el.querySelector(`[aria-pressed][value="${value}"]`)?.focus({ preventScroll: true });
    if (!grid) return;
    stop = stop < el.children.length ? stop : 0;
    [...el.children].forEach((button, at) => (button.tabIndex = at === stop ? 0 : -1));
    if (hadFocus) el.children[stop]?.focus({ preventScroll: true });
  }
  model.on("change:items", draw);
  draw();

  el.addEventListener("focusin", ({ target }) => {
    if (!grid || target.parentElement !== el) return;
    el.children[stop].tabIndex = -1;
    stop = [...el.children].indexOf(target);
    target.tabIndex = 0;
  });

  el.addEventListener("pointerdown", (event) => {
    const hit = event.target.closest("button");
    if (hit) (hit.style.length ? nearest([...el.children], event) : hit).dataset.touched = "";
  });
  el.addEventListener("animationend", ({ target }) => delete target.dataset.touched);

  el.addEventListener("click", (event) => {
    const hit = event.target.closest("button");
    if (!hit) return;
    const mayOverlap = event.detail > 0 && hit.style.length;
    model.send({ pressed: Number((mayOverlap ? nearest([...el.children], event) : hit).value) });
  });

  el.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    const stops = [...el.children].filter((button) => grid || button.tabIndex === 0);
    const inTurn = stops.at((stops.indexOf(event.target) + STEPS[event.key]) % stops.length);
    (grid ? besides(stops, event.target, event.key) : inTurn).focus();
    event.preventDefault();
  });
}
