"""One player's results, split by how they played."""
