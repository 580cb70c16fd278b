"""Behaviour, with no widgets."""
