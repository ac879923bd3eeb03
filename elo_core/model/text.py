"""Text as people type it."""

import unicodedata

# An IME gives 。 and ー where a direct keyboard gives . and -
_PUNCTUATION = str.maketrans("。、−‐–—⁄", ".,----/")


def normalise(text: str) -> str:
    """Without full-width forms, letter case or space at the ends."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    return text.strip().lower()
