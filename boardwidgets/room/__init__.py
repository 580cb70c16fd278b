"""A live class: its pupils, their lesson and its pace. No widgets and no web."""
