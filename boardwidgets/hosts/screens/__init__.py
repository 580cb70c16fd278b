"""Shows a lesson one `##` section at a time, with its code hidden. Start at `builder.py`."""
