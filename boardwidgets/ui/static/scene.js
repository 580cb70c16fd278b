// Shows the pictures that scene.py sends, and slides the pieces and the view between them.

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const PIECE = 0.2; // a piece's own width, as a share of the picture's; it is only ever shrunk

const place = ([x, y, size]) => ({
  transform: `translate(${100 * (x - PIECE / 2)}cqw, ${100 * (y - PIECE / 2)}cqw) scale(${size / PIECE})`,
});

export function render({ model, el }) {
  const [world, backdrop, marks, cast] = ["world", "backdrop", "marks", "cast"].map((name) =>
    Object.assign(document.createElement("div"), { className: `bw-${name}` }),
  );
  world.append(backdrop, marks, cast);
  el.append(world);
  el.setAttribute("role", "img");

  function move() {
    model.get("paths").forEach(({ spots, ms }, index) => {
      const piece = cast.children[index];
      const end = String(spots.at(-1) ?? "");
      if (!piece || piece.dataset.end === end) return;
      const isNews = "end" in piece.dataset; // so a reload replays nothing
      piece.dataset.end = end;
      piece.hidden = !end;
      piece.getAnimations().forEach((earlier) => earlier.cancel());
      if (end) Object.assign(piece.style, place(spots.at(-1)));
      if (isNews && spots[1] && !STILL.matches) piece.animate(spots.map(place), ms);
    });
  }

  const painters = {
    backdrop: (svg) => (backdrop.innerHTML = svg),
    marks: (svg) => (marks.innerHTML = svg),
    label: (words) => el.setAttribute("aria-label", words),
    view([x, y, zoom, shape]) {
      el.style.aspectRatio = shape;
      Object.assign(world.style, { width: `${100 * zoom}%`, translate: `${-100 * x}% ${-100 * y}%` });
    },
    cast(pictures) {
      // A piece that only changes its face goes on moving.
      if (cast.children.length !== pictures.length) cast.innerHTML = `<div style="width: ${100 * PIECE}%"></div>`.repeat(pictures.length);
      pictures.forEach((svg, at) => (cast.children[at].innerHTML = svg));
      move();
    },
    paths: move,
  };
  for (const [name, paint] of Object.entries(painters)) {
    model.on(`change:${name}`, () => paint(model.get(name)));
    paint(model.get(name));
  }
}
