"""Make a game: a board, some questions and the rules, with no code."""
