"""The live boards: one shell of ipywidgets and ipycanvas, shared by every game."""
