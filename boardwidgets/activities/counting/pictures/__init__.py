"""What counting looks like, as shapes."""
