"""The workshop: invent a game, find out whether it is fair, and share it, with no code."""
