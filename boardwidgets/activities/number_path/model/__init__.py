"""What a child does next, and what their teacher is told. No widgets are needed."""
