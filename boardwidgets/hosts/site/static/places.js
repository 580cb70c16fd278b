// Goes from page to page without loading another, so that Python keeps running.

const FRONT = "start-here";

// A name may hold anything that a file's can, such as ? or #.
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // it has a bare %
  }
}

export function followLinks(root, pages, onMove) {
  // Some hosts take the ending off.
  const nameOf = ({ origin, pathname }) => {
    const name = (origin + pathname).startsWith(root) && decoded((origin + pathname).slice(root.length)).replace(/\.html$/, "");
    return name === "" || name === "index" ? FRONT : name;
  };
  let showing;
  let movedAt = -Infinity;
  function move() {
    const screen = new URLSearchParams(location.search).get("screen") ?? "";
    onMove(`${(showing = nameOf(location))}.ipynb`, screen);
  }
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [download])");
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!link || !isPlain || link.hash || !pages.includes(nameOf(link))) return;
    event.preventDefault();
    if (event.timeStamp - movedAt < 500) return; // the second half of a double tap
    movedAt = event.timeStamp;
    history.pushState(null, "", link.href);
    move();
  });
  addEventListener("popstate", () => (nameOf(location) !== showing || !location.hash) && move());
  move();
}
