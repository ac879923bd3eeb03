"""Typed values and files, turned into what the rules take."""
