"""Rules, states, dice, boards, players and matches. It knows no game by name."""
