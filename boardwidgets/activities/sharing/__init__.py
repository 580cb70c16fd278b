"""Lessons that leave the computer: as one file to send, or as sheets to print."""
