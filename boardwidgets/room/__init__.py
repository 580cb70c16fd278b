"""A class of pupils. No widgets and no web."""
