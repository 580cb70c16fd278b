"""Serves a live class with Tornado, on its own or inside a Jupyter server."""
