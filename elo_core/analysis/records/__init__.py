"""Records from many files into one set of games."""
