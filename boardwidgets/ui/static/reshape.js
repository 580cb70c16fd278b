// Redraws by changing only what differs, so that the focus, typing and a screen reader's place survive.

const SET_IN_THE_BROWSER = ["open", "data-lm-suppress-shortcuts", "data-scanned", "data-held"];

// An element with an id is matched by that. Other nodes are matched in their order.
export function reshape(old, fresh) {
  const unnamed = [...old.childNodes].filter((node) => !idOf(node));
  const named = new Map([...old.children].map((node) => [idOf(node), node]));
  const pairs = [...fresh.childNodes].map((node) => {
    const mine = idOf(node) ? named.get(idOf(node)) : unnamed.shift();
    named.delete(idOf(node));
    return mine && isAlike(mine, node) ? { kept: mine, node } : { node };
  });
  // What goes is removed first, so that what stays is seldom moved. Moving it would lose the focus.
  const staying = new Set(pairs.map(({ kept }) => kept));
  for (const node of [...old.childNodes]) if (!staying.has(node)) node.remove();
  let next = old.firstChild;
  for (const { kept, node } of pairs) {
    if (kept) update(kept, node);
    if (kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? node, next);
  }
}

// A form's own `id` would be hidden by any box of that name.
const idOf = (node) => node.getAttribute?.("id");

// A control that now does something else is another control, so a tap in progress must miss it.
function isAlike(mine, node) {
  if (mine.nodeType !== Node.ELEMENT_NODE) return mine.isEqualNode(node);
  return mine.nodeName === node.nodeName && (idOf(node) || mine.dataset.do === node.dataset.do);
}

function update(mine, node) {
  if (mine.isEqualNode(node)) return;
  for (const { name } of [...mine.attributes]) {
    if (!node.hasAttribute(name) && !SET_IN_THE_BROWSER.includes(name)) mine.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (mine.getAttribute(name) !== value) mine.setAttribute(name, value);
  }
  const chosen = node.value;
  reshape(mine, node);
  if (mine.matches("select:not([data-do])")) mine.value = chosen;
}
