"""The lesson kit: predictions, votes, questions and things to print."""
