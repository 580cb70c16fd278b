"""Any game on a live board."""
