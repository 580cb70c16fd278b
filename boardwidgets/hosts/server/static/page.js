// Runs on every page of a room. One that is waiting for the class, or to be let in, opens by itself.

import { reloadOnce } from "./reloading.js";

const { waitFor } = document.documentElement.dataset;

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
if (waitFor) reloadOnce((state) => state !== waitFor);
// Or a reload would say the same again, or undo a later change of language.
if (location.search.startsWith("?language=") || (!waitFor && location.search.startsWith("?asked"))) history.replaceState(null, "", location.pathname);
