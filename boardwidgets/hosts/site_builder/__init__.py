"""Builds the folder of plain files that `boardwidgets site` writes."""
