"""Tables of games and of players: CSV, TSV, workbooks, frames and typed rows."""
