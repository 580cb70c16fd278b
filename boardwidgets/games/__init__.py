"""The games. Each folder holds and registers its rules, options, layout, bots and words."""

# In the order in which they are offered.
from boardwidgets.games import snakes, ludo, gyan_chaupar, pachisi  # noqa: F401, I001
