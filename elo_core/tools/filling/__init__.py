"""Filling a calculator from a card, a cross-table or any file of games."""
