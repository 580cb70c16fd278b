"""How big a lesson that is made in the editor can be."""

MOST_SCREENS = 60
MOST_BLOCKS = 12  # on one screen
LONGEST_TITLE = 80
LONGEST_WORDS = 5000
