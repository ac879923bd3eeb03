"""Rating lists: every game replayed for every player."""
