"""Decks of questions, for boards and quizzes."""
