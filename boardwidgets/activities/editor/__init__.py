"""The lesson editor, in which a teacher copies, changes and makes lessons with no code."""
