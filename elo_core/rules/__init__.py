"""The rating rules: pure functions on immutable records, with no I/O, clock or wording."""
