"""FIDE's answers and reference tables."""
