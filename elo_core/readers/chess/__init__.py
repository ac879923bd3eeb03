"""Chess files: PGN and TRF."""
