"""Hosting a game that somebody has made, and a room's gallery of such games."""
