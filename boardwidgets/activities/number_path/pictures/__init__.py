"""The path's lands and its board, as shapes."""
