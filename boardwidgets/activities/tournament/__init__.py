"""Tournaments: their rules, the desk that runs them, and the screens for typed codes."""
