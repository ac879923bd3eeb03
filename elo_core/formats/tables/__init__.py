"""Tables of games: CSV, TSV, workbooks and pasted cells."""
