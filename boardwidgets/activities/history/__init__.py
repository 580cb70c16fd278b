"""The games' history, as a timeline and a family tree."""
