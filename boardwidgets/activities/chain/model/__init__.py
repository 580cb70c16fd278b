"""Reading a matrix, finding its mistakes and wording them, with no widget."""
