// Intervals in milliseconds. A script on the page may change them, as tests do.

const USUAL = {
  doubleTap: 400, // a second press within this time is part of the first
  resize: 150, // of stillness, before a picture is painted at its new size
  patience: 4000, // for Python to answer a tap
  giveUp: 60_000, // on anything else that the page is waiting for
};

export const interval = (name) => window.boardwidgetsIntervals?.[name] ?? USUAL[name];
