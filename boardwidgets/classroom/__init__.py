"""What a class needs round the games: questions, pupils' work and printed pages."""
