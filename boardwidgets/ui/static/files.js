// Files in, files out, and pages to the printer.

// Browsers allow these only during the tap, so they cannot wait for Python.
export function handleFiles({ model, root, listen, report }) {
  const largest = model.get("largest_file");
  const sendTo = (taker) => (file) => report("file", [taker.dataset.files], [file]);
  listen(root, "click", ({ target }) => {
    const button = target.closest("[data-command]");
    if (button?.dataset.command === "open") pickFile(largest, sendTo(button), "many" in button.dataset);
    if (button?.dataset.command === "copy") {
      button.parentElement.querySelector("input").select();
      document.execCommand("copy"); // the newer clipboard is missing on a hub without HTTPS
    }
  });
  // A box of one line would run a spreadsheet's cells together, so they go as a file does.
  listen(root, "paste", (event) => {
    const [text, taker] = [event.clipboardData.getData("text/plain"), event.target.closest("[data-files]")];
    if (!taker || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    new Blob([text]).slice(0, largest + 1).arrayBuffer().then(sendTo(taker));
  });
}

function pickFile(largest, use, multiple) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple });
  picker.onchange = async () => {
    // One byte over the limit is enough for Python to refuse the file.
    for (const file of picker.files) use(await file.slice(0, largest + 1).arrayBuffer());
  };
  pickFile.open = picker; // keeps it alive while its dialog is open
  picker.click();
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function printPage(html) {
  document.querySelector(".bw-print-frame")?.remove();
  const frame = document.createElement("iframe");
  Object.assign(frame, { className: "bw-print-frame", title: "The page to print", srcdoc: html });
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}
