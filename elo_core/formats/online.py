"""Tells a playing site's games, whose ratings are its own, from games played over the board."""

import re
from functools import lru_cache

_SITES = {
    "lichess.org": "Lichess",
    "chess.com": "Chess.com",
    "playchess": "Playchess",
    "freechess.org": "FICS",
    "chessclub.com": "ICC",
    "chess24": "chess24",
    "chessarena": "FIDE Online Arena",
}
_SITE = re.compile("|".join(map(re.escape, _SITES)))


@lru_cache(maxsize=256)
def online_site(place: str) -> str:
    """Empty unless `place` is a playing site. A broadcast or a study shows games from elsewhere."""
    found = _SITE.search(place := place.lower())
    return _SITES[found[0]] if found and "/broadcast/" not in place and "/study/" not in place else ""
