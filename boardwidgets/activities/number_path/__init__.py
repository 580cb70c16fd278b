"""The number path: ten minutes a day, at each child's own level."""
