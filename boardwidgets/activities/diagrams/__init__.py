"""Diagrams that pupils build, and that check themselves."""
