"""Shogi game records: KIF, KI2 and CSA."""
