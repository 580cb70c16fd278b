"""Finds and reads the lessons' own files, none of which is in the package."""
