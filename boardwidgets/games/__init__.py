"""Dice, boards, events and the rules of each game, as pure functions."""
