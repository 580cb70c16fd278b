// Asks the browser never to clear what the page keeps, and says whether it has refused.

export async function askForLastingStorage(tellRefused) {
  try {
    if (await navigator.storage.persisted()) return tellRefused(false);
    tellRefused(true); // Firefox asks the user, who may never answer
    if (await navigator.storage.persist()) tellRefused(false);
  } catch {
    tellRefused(true); // plain HTTP has no way to ask
  }
}
