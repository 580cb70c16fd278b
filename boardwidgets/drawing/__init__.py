"""Shapes, painters, motion, charts, and art that several features use."""
