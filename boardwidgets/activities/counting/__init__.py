"""Counting, for children who cannot read yet, and the summary for their teacher."""
