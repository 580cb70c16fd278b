"""What every widget stands on: its shell, its bridge to the browser, and its controls."""
