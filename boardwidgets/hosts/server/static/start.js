// Keeps the start page true: what is running, who is there, and whether boardwidgets has stopped.

const LOOK_MS = 1500;

function copyChanges(fresh) {
  for (const part of document.querySelectorAll("[data-live]")) {
    const latest = fresh.getElementById(part.id);
    if (!latest || latest.textContent === part.textContent) continue;
    part.className = latest.className;
    part.replaceChildren(...latest.childNodes);
  }
}

async function look() {
  try {
    const answer = await fetch("/");
    copyChanges(new DOMParser().parseFromString(await answer.text(), "text/html"));
    setTimeout(look, LOOK_MS);
  } catch {
    const main = document.querySelector("main");
    main.replaceChildren(document.getElementById("bw-stopped").content);
  }
}

setTimeout(look, LOOK_MS);
