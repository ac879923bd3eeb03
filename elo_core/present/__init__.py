"""Results as HTML, text and JSON, in English and Japanese."""
