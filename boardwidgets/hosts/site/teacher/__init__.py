"""`mark-book.html`: the teacher's page of a room, run in the browser with no live class."""
