// Lifts two deadlines in Jupyter's scripts. A slow phone misses them, and they are never tried again.
{
  const PATIENCE_MS = 300_000; // a room loads its page again before this, if it has really stalled

  // The widget manager allows four seconds for the widgets' states to arrive.
  const later = window.setTimeout;
  window.setTimeout = (action, ms, ...given) => {
    const isDeadline = ms === 4000 && String(action).includes("Control comm");
    return later(action, isDeadline ? PATIENCE_MS : ms, ...given);
  };

  // anywidget allows two seconds for a widget's module to load.
  const timeout = AbortSignal.timeout;
  AbortSignal.timeout = (ms) => timeout.call(AbortSignal, Math.max(ms, PATIENCE_MS));
}
