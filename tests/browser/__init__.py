"""A package, so that its browser is closed before any other test needs the event loop."""
