"""Makes fresh questions for each skill. Every wrong choice is what some real slip would give."""
