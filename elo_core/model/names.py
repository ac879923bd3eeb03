"""Players' names."""

import re
import unicodedata
from functools import lru_cache

from elo_core.model.text import normalise

LONGEST_NAME = 200
_UNSEEN = re.compile(r"\x1b\[[0-9;]{0,20}m|[\0\u00ad\u200b\u2060\ufeff]")
_ANONYMOUS = frozenset({"", "?", "??", "-", "*****", "nn", "n.n.", "anonymous", "unknown", "匿名", "不明"})


@lru_cache(maxsize=65536)
def name_key(name: str) -> str:
    """The same for one name however it is typed: no case, width or spaces."""
    return "".join(normalise(_UNSEEN.sub("", name)).split())


def is_anonymous(name: str) -> bool:
    return name_key(name) in _ANONYMOUS


@lru_cache(maxsize=65536)
def tidy_name(name: str) -> str:
    """Without differences that nobody can see: runs of spaces, padding, colour codes, and how an accent is encoded."""
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", name).split()))


def with_id(name: str, number: str) -> str:
    """How namesakes are told apart."""
    return f"{name} ({number})"
