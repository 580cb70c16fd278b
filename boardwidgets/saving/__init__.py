"""Saved games and made games, as text and as files."""
