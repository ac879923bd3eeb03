"""The R点's answers and reference tables."""
