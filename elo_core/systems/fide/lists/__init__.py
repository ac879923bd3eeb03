"""A list under FIDE's rules."""
