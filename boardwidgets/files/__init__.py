"""Tables in and out, and our versioned formats."""
