"""What pupils do. Each folder has a `model`, which needs no widgets, and a `view` that draws it."""
