"""Rating lists, as answers and as files."""
