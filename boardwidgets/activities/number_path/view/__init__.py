"""Widgets, which only draw the model and pass taps to it."""
