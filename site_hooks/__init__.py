"""Builds the site: fills the pages from `elo_core` and packs it for the browser."""
