// Loads a room's page again, once the room is in the state that the page has been waiting for.

const LONGEST_ASK_MS = 4000;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function reloadOnce(isReady) {
  for (;;) {
    try {
      const giveUp = new AbortController();
      setTimeout(() => giveUp.abort(), LONGEST_ASK_MS);
      const answer = await fetch(`${document.documentElement.dataset.base}state`, { signal: giveUp.signal });
      if (isReady((await answer.json()).state)) return location.reload();
    } catch {
      // Not there yet.
    }
    await pause(700 + 600 * Math.random()); // so that a class does not all ask at once
  }
}
