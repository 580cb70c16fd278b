"""Shapes, painters, motion, charts, printed pages, and art that several features use."""
