"""What the teacher is shown and can do, with no widgets."""
