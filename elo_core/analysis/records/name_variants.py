"""Names that may be one person's. They are only ever suggested."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from elo_core.model.game import Game

MOST_ALIKE = 4
"""More names than this with one key are a pattern, such as numbered teams, and not a slip."""
MOST_FOR_TYPOS = 3000
SHORTEST_FOR_TYPOS = 6

_OLD_FORMS = str.maketrans(
    "髙﨑嵜邊邉齋齊斎澤濱嶋廣國櫻眞惠德龍藏𠮷ヶヵ", "高崎崎辺辺斉斉斉沢浜島広国桜真恵徳竜蔵吉ケカ"
)
_PLAIN = (
    _OLD_FORMS | {code: code + 0x60 for code in range(0x3041, 0x3097)} | dict.fromkeys(range(0x300, 0x370))
)
_STRUCK = str.maketrans("øłđðı", "olddi")
_SUFFIX = re.compile("(さん|くん|君|様|氏|ちゃん)$")


def likely_variants(games_played: Mapping[str, int], games: Iterable[Game]) -> list[tuple[str, str]]:
    """(the rarer spelling, the commoner). Two names that met in a game are two people."""
    alike: dict[object, list[str]] = defaultdict(list)
    initialled = set()
    for name in games_played:
        words = plain_words(name)
        if len(words) > 1 and min(map(len, words)) == 1 and words[0].isascii():
            initialled.add(name)
        for key in set(_keys(words, typos=len(games_played) <= MOST_FOR_TYPOS)):
            alike[key].append(name)
    pairs = {
        pair
        for key, names in alike.items()
        if 1 < len(names) <= MOST_ALIKE
        for pair in combinations(names, 2)
        if not isinstance(key, tuple) or len(initialled.intersection(pair)) == 1
    }
    if pairs:
        involved = {name for pair in pairs for name in pair}
        pairs -= {
            met for g in games if g.first in involved for met in ((g.first, g.second), (g.second, g.first))
        }
    ordered = (sorted(pair, key=lambda name: (games_played[name], len(name))) for pair in pairs)
    return sorted((rarer, commoner) for rarer, commoner in ordered)


def plain_words(name: str) -> list[str]:
    if not name.isascii():
        name = unicodedata.normalize("NFKD", _SUFFIX.sub("", name)).translate(_PLAIN)
    return re.findall(
        r"[^\W_]+", re.sub(r" #[0-9]+$", lambda number: number[0][2:], name).casefold().translate(_STRUCK)
    )


def _keys(words: list[str], *, typos: bool) -> Iterator[object]:
    """Text for names that are nearly the same; (word, initial) for a name that may be abbreviated."""
    joined = "".join(words)
    if joined:
        yield joined
        yield "".join(sorted(words))
    if len(words) == 2:
        yield from ((word, other[0]) for word, other in (words, words[::-1]) if len(word) > 1)
    if typos and len(joined) >= SHORTEST_FOR_TYPOS and joined.isalpha() and min(map(len, words)) > 1:
        yield from (joined[:at] + joined[at + 1 :] for at in range(min(len(joined), 40)))
