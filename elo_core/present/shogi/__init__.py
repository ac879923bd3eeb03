"""Shogi answers."""
