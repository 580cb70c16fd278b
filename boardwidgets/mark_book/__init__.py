"""The record of classes, pupils and their work, in one SQLite file. All SQL is in here."""
