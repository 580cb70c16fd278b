"""What Host this game and the gallery do, with no widgets."""
