"""Players' names."""

import unicodedata
from functools import lru_cache

from elo_core.model.text import normalise

_ANONYMOUS = frozenset({"", "?", "??", "-", "*****", "nn", "n.n.", "anonymous", "unknown", "匿名", "不明"})


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """For matching a name that the user types: no case, width or spaces."""
    return "".join(normalise(name).split())


def is_anonymous(name: str) -> bool:
    return name_key(name) in _ANONYMOUS


@lru_cache(maxsize=65536)
def tidy_name(name: str) -> str:
    """Without differences that nobody can see: runs of spaces, and how an accent is encoded."""
    return unicodedata.normalize("NFC", " ".join(name.split()))
