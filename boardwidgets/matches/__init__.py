"""A match in progress: its players, dice, history, words and saved form."""
