"""A lesson as a document: read without running it, changed by forms, and saved as a notebook."""
