"""A class: its pupils, their lesson and pace, and the mark book. No widgets and no web."""
