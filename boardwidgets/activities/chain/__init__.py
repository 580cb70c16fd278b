"""Checks a transition matrix that a pupil has written, and shows the square that is wrong."""
