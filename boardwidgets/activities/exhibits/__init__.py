"""Drawings of objects, which pupils look at before they read the label."""
