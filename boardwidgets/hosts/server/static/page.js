// Runs on every page of a room. One that is waiting for the class, or to be let in, opens by itself.

import { reloadOnce } from "./reloading.js";

const { waitFor } = document.documentElement.dataset;

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
if (waitFor) reloadOnce((state) => state !== waitFor);
else if (location.search.startsWith("?asked")) history.replaceState(null, "", location.pathname);
