"""Bots, the coach and tournaments. Nothing here can see the dice before they fall."""
