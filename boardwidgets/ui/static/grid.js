// Draws the table that preview.py sends, with a choice for each column and a tick for each row.

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function render({ model, el }) {
  function heading([column, letter, title, role], roles) {
    const options = roles.map(([value, words]) => make("option", { value, selected: value === role }, words));
    const select = make("select", { name: `column ${column}` }, ...options);
    select.setAttribute("aria-label", `Column ${letter} holds`);
    select.onchange = () => model.send({ column, role: select.value });
    return make("th", { scope: "col" }, make("div", {}, title || letter), select);
  }

  function row([line, used, cells], columns) {
    const tick = make("input", { type: "checkbox", name: `row ${line}`, checked: used });
    tick.setAttribute("aria-label", `Use row ${line}`);
    tick.onchange = () => model.send({ line, used: tick.checked });
    const cell = (text, at) => make("td", { className: used && columns[at][3] ? "" : "bw-unused" }, text);
    return make("tr", {}, make("th", { scope: "row" }, make("label", {}, tick, line)), ...cells.map(cell));
  }

  function draw() {
    const { roles, columns, rows, caption } = model.get("table");
    const focused = el.contains(document.activeElement) && document.activeElement.name;
    const { scrollTop, scrollLeft } = el;
    const top = make("tr", {}, make("th", { scope: "col" }, "Row"), ...columns.map((each) => heading(each, roles)));
    const body = make("tbody", {}, ...rows.map((each) => row(each, columns)));
    el.replaceChildren(make("table", {}, make("caption", {}, caption), make("thead", {}, top), body));
    Object.assign(el, { scrollTop, scrollLeft });
    if (focused) el.querySelector(`[name="${focused}"]`)?.focus({ preventScroll: true });
  }
  model.on("change:table", draw);
  draw();
}
