"""A pupil's own ten questions, as a quiz or as a race."""
