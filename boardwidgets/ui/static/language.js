// Puts a script's own sentences into the page's language. assets.py finds them, and sends their translations.

export function _(sentence, blanks = {}) {
  const words = window.boardwidgetsWords?.[sentence] ?? sentence;
  return words.replace(/%\((\w+)\)s/g, (_blank, name) => blanks[name]);
}
