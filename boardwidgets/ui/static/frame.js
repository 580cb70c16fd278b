// Shows another guest's page at a device's size, shrunk to fit, and carries its messages.

const MOST_AT_ONCE = 8; // a message has room for only so many parts
const SCRIPT = "../widgets/framed.js";

function pageHtml() {
  const styles = [...document.querySelectorAll('link[rel="stylesheet"]')].map(({ href }) => `<link rel="stylesheet" href="${href}">`);
  return `<!doctype html><html lang="${document.documentElement.lang}"><head>${styles.join("")}
    <script type="module" src="${new URL(SCRIPT, import.meta.url)}"></script></head>
    <body class="bw-guest" data-live><main id="bw-widgets"></main>${document.getElementById("bw-broken").outerHTML}</body></html>`;
}

export function render({ model, el }) {
  const device = Object.assign(document.createElement("div"), { className: "bw-device" });
  const frame = Object.assign(document.createElement("iframe"), { title: model.get("title"), srcdoc: pageHtml() });
  let hear = () => {};
  let waiting = [];
  // Together, because a room limits how many messages a page may send.
  function sendWaiting() {
    while (waiting.length) model.send({ line: "messages" }, {}, waiting.splice(0, MOST_AT_ONCE));
  }
  frame.openLine = (receive) => {
    hear = receive;
    waiting = [];
    model.send({ line: "open" });
    return (bytes) => waiting.push(new Uint8Array(bytes)) === 1 && setTimeout(sendWaiting);
  };
  model.on("msg:custom", (_, parts) => {
    for (const { buffer, byteOffset, byteLength } of parts) hear(buffer.slice(byteOffset, byteOffset + byteLength));
  });

  function fit() {
    const [width, height] = model.get("size");
    const scale = Math.min(1, el.clientWidth / width, el.clientHeight / height);
    Object.assign(frame.style, { width: `${width}px`, height: `${height}px`, transform: `scale(${scale})` });
    Object.assign(device.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  }
  const sizes = new ResizeObserver(fit);
  sizes.observe(el);
  model.on("change:size", fit);
  device.append(frame);
  el.append(device);
  return () => sizes.disconnect();
}
