// Sets the die going at the tap, with no wait for Python. Only Python says how it lands.

import { interval } from "./intervals.js";

const SHAKING = { rotate: ["14deg", "-16deg", "14deg"], scale: [0.82, 0.94, 0.82], opacity: [0.75, 0.75, 0.75] };
const FADED = { opacity: [0.35, 0.35] };

export function tumbleAtOnce({ root, listen }) {
  listen(root, "click", ({ target }) => {
    const die = target.closest('.bw-roll:not([aria-disabled="true"])') && root.querySelector(".bw-die, .bw-cup");
    if (!die || die.getAnimations().length) return;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const iterations = interval("patience") / 250; // by when the page says that nothing is answering
    const tumble = die.animate(isStill ? FADED : SHAKING, { duration: 250, iterations });
    const answer = new MutationObserver(() => tumble.finish());
    answer.observe(root, { subtree: true, childList: true, attributeFilter: ["aria-disabled"] });
    tumble.onfinish = () => answer.disconnect();
  });
}
