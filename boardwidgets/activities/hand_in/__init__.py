"""Handing in work as a file, where there is no room to send it to."""
