"""Counting for children who cannot read yet: the teaching, with no screen in it."""
