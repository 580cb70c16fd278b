// A browser's number box silently drops the digits of other scripts, and often a decimal comma.

const isDigit = (code) => /\p{Nd}/u.test(String.fromCodePoint(code));

// Unicode keeps each script's digits together, from 0 to 9.
function valueOf(digit) {
  let before = 0;
  while (isDigit(digit.codePointAt(0) - before - 1)) before += 1;
  return before % 10;
}

function hasDecimalComma(box) {
  return (0.5).toLocaleString(box.closest("[lang]")?.lang || "en").includes(",");
}

export function takeAnyDigits(el) {
  el.addEventListener("beforeinput", (event) => {
    const { target, data } = event;
    if (target.type !== "number" || !data) return;
    const decimalMark = hasDecimalComma(target) ? /[\u066b,]/ : /\u066b/;
    const plain = data.replace(/\p{Nd}/gu, valueOf).replace(decimalMark, ".");
    if (plain === data || !event.cancelable) return;
    event.preventDefault();
    document.execCommand("insertText", false, plain); // a number box has no other way to type at its caret
  });
}
