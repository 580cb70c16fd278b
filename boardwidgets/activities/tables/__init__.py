"""Games in a room, with one seat on each pupil's own device."""
