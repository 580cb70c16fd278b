// Sets the die going at the tap, with no wait for Python. Only Python says how it lands.

const LONGEST_MS = 4000; // by when the page says that nothing is answering
const SHAKING = { rotate: ["14deg", "-16deg", "14deg"], scale: [0.82, 0.94, 0.82], opacity: [0.75, 0.75, 0.75] };
const FADED = { opacity: [0.35, 0.35] };

export function tumbleAtOnce({ root, listen }) {
  listen(root, "click", ({ target }) => {
    const die = target.closest('.bw-roll:not([aria-disabled="true"])')?.nextElementSibling;
    if (!die || die.getAnimations().length) return;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const tumble = die.animate(isStill ? FADED : SHAKING, { duration: 250, iterations: LONGEST_MS / 250 });
    const answer = new MutationObserver(() => tumble.finish());
    answer.observe(root, { subtree: true, childList: true, attributeFilter: ["aria-disabled"] });
    tumble.onfinish = () => answer.disconnect();
  });
}
