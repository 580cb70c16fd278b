// Asks before work is lost. The safe answer has the focus, and Escape gives it too.

export function askFirst(root, { question, yes, no }, onYes) {
  withdrawQuestion(root);
  const dialog = Object.assign(document.createElement("dialog"), { className: "bw-html bw-confirm" });
  const words = Object.assign(document.createElement("p"), { textContent: question });
  const answers = Object.assign(document.createElement("div"), { className: "bw-answers" });
  for (const [textContent, className] of [[no, "bw-primary"], [yes, "bw-loses"]]) {
    const button = Object.assign(document.createElement("button"), { textContent, className });
    button.onclick = () => {
      withdrawQuestion(root);
      if (textContent === yes) onYes();
    };
    answers.append(button);
  }
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", question);
  dialog.onclose = () => dialog.remove();
  dialog.append(words, answers);
  root.append(dialog);
  dialog.showModal();
}

export function withdrawQuestion(root) {
  const dialog = root.querySelector(":scope > dialog");
  dialog?.close(); // which hands the focus back
  dialog?.remove();
}
