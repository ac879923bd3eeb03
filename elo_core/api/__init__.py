"""The library. `elo_core` itself exports these names."""
