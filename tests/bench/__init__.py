"""`make bench`: every speed budget, as a ratio from one run. Nothing here passes or fails on time."""
