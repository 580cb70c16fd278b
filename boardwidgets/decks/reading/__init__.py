"""Reads a deck from a teacher's table or text."""
