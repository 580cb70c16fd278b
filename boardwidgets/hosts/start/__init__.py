"""The start page, which leads a teacher to a class, a club and the notebooks, with no terminal."""
