"""A tournament that pupils run, with nothing between the devices but codes."""
