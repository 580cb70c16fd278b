"""Marks what a pupil typed. `marker.mark` is the way in, and the rest reads for it."""
