"""Boards, tokens and dice described once as shapes, and painters for them."""
