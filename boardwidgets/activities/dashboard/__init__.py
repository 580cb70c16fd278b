"""The teacher's side of a live class: their page, the projector and the mark book."""
