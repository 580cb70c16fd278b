"""Shows widgets to a guest: a browser that has no kernel. Start at `guest.py`."""
