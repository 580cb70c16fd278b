"""A browser that has widgets but no kernel. Nothing here knows how its messages travel."""
