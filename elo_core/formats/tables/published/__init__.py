"""What a tournament publishes: cross-tables and players' cards. Each is known by its cells, in any language."""
