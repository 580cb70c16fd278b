"""A lesson with no code showing, one section at a time."""
