"""Exact answers and fast simulation. Both ask the rules; neither restates them."""
