"""Shogi's terms as records and people write them: ranks, handicaps, openings and sites."""

import re
from functools import lru_cache

from elo_core.model.shogi import BEGINNER, KANJI_DIGITS, kyu
from elo_core.model.text import normalise

RANK = r"(?:[初一二三四五六七八九十]{1,3}|[0-9０-９]{1,2})[段級]|[0-9]{1,2}[- ]?(?i:dan|kyu)|初心者|Beginner"


def _keys(spellings: dict[str, str]) -> dict[str, str]:
    return {_squeeze(word): key for key, words in spellings.items() for word in (key, *words.split())}


def _squeeze(text: str) -> str:
    return re.sub(r"[\s_-]|(?<=.)rook$", "", normalise(text))


_HANDICAPS = _keys(
    {
        "lance": "香 香落ち 香落 左香落ち",
        "bishop": "角 角落ち 角落",
        "rook": "飛 飛落ち 飛落 飛車落ち 飛車落",
        "rook-lance": "飛香 飛香落ち 飛香落",
        "two-piece": "二枚 二枚落ち 二枚落 2枚落ち 2-piece",
        "four-piece": "四枚 四枚落ち 四枚落 4枚落ち 4-piece",
        "five-piece": "五枚 五枚落ち 五枚落 5枚落ち 5-piece",
        "six-piece": "六枚 六枚落ち 六枚落 6枚落ち 6-piece",
    }
)
OPENINGS = {
    "static": "居飛車 ibisha",
    "central": "中飛車 nakabisha",
    "fourth_file": "四間飛車 四間 shikenbisha",
    "third_file": "三間飛車 三間 sankenbisha",
    "opposing": "向かい飛車 向飛車 向い飛車 mukaibisha",
    "right_fourth_file": "右四間飛車 右四間",
}
GAME_TYPES = {
    "static_vs_ranging": "対抗形 対抗型",
    "double_ranging": "相振り飛車 相振飛車 相振り",
    "yagura": "矢倉",
    "bishop_exchange": "角換わり 角換り kakugawari",
    "double_wing": "相掛かり 相掛り aigakari",
    "side_pawn": "横歩取り 横歩 yokofudori",
    "snowroof": "雁木 gangi",
    "other": "力戦 その他",
}
# Other names that people give their openings, in both languages.
_STRATEGIES = {
    "ishida": "石田流 ishidaryu ishidastyle",
    "gokigen": "ゴキゲン中飛車 ゴキ中 gokigennakabisha gokigencentral cheerfulcentral",
    "ureshino": "嬉野流 ureshinoryu",
    "climbing_silver": "棒銀 bogin",
    "rapid_silver": "早繰り銀 hayakurigin",
    "reclining_silver": "腰掛け銀 腰掛銀 koshikakegin",
    "right_king": "右玉 migigyoku",
    "wrong_diagonal": "筋違い角 wrongdiagonalbishop",
    "ranging_bishop_exchange": "角交換振り飛車 角交換四間飛車 角交換型 bishopexchangeranging",
}
_CASTLES = {
    "high_mino": "高美濃",
    "left_mino": "左美濃",
    "tower_mino": "天守閣",
    "mino": "美濃",
    "silver_crown": "銀冠",
    "anaguma": "穴熊",
    "boat": "舟囲い 船囲い",
    "elmo": "エルモ elmo囲い",
    "yagura_castle": "矢倉",
    "twin_gold": "金無双",
    "central_house": "中住まい",
    "crab": "カニ囲い",
}
_IN_BOTH = ("yagura", "bishop_exchange", "double_wing", "side_pawn")
_ANY_STRATEGY = _STRATEGIES | {key: GAME_TYPES[key] for key in _IN_BOTH}
_ANY_STRATEGY |= {"gangi": "雁木", "right_fourth_file": "右四間", "ishida": "石田", "gokigen": "ゴキゲン"}
_OPENINGS, _GAME_TYPES = _keys(OPENINGS), _keys(GAME_TYPES)
_ANY_OPENING = (
    _keys(_STRATEGIES | {"ranging": "振り飛車 振飛車 furibisha", "anaguma": "穴熊"}) | _GAME_TYPES | _OPENINGS
)
# What to look for in a record's own 戦型, which is free text. The first match wins.
_TYPE_HINTS = {
    "相振": "double_ranging",
    "横歩": "side_pawn",
    "相掛": "double_wing",
    "角換": "bishop_exchange",
    "雁木": "snowroof",
    "矢倉": "yagura",
    "対抗|中飛車|(?<!右)四間|三間|石田|向か?い?飛車|振り?飛車": "static_vs_ranging",
    "力戦": "other",
}
_SITES = {
    "piyo": "ぴよ将棋|piyo",
    "wars": "将棋ウォーズ|shogi ?wars",
    "dojo81": "81 ?dojo|81道場",
    "quest": "shogi ?quest|将棋クエスト",
    "lishogi": "lishogi",
    "floodgate": "floodgate|wdoor",
    "club24": "倶楽部24|club 24|r対局|レーティング対局室|自由対局室",
}
# Only these sites keep a separate rating or rank for each time control.
_CLOCKS = {
    "wars": {"10m": "10 ?(分|min)", "3m": "3 ?(分|min)", "10s": "10 ?(秒|s)"},
    "quest": {"10m": "10 ?(分|min)", "5m": "5 ?(分|min)", "2m": "2 ?(分|min)"},
    "club24": {
        "fast2": "早指し2|fast 2",
        "fast3": "早指し3|fast 3",
        "fast": "早指し|fast",
        "15m": "15 ?(分|min)",
        "30m": "30 ?(分|min)|長考",
    },
    "dojo81": {"10s": r"(?<![0-9])0分\+10秒|dojo 10 ?(秒|s)"},
}


@lru_cache(maxsize=256)
def rank_of(text: str) -> int | None:
    plain = normalise(text)
    if plain in ("初心者", "beginner"):
        return BEGINNER
    match = re.fullmatch(rf"([0-9]{{1,2}}|初|[二三]?十?[{KANJI_DIGITS}]?)[- ]?(段|dan|d|級|kyu|k)", plain)
    if not match or not match[1]:
        return None
    number = int(match[1]) if match[1].isascii() else _kanji_number(match[1].replace("初", "一"))
    return number if match[2] in ("段", "dan", "d") else kyu(number)


def _kanji_number(text: str) -> int:
    tens, ten, ones = text.rpartition("十")
    value = KANJI_DIGITS.find(ones) + 1 if ones else 0
    return value + (10 * (KANJI_DIGITS.find(tens) + 1) if ten else 0)


@lru_cache(maxsize=256)
def handicap_of(text: str) -> str | None:
    """None for an even game, and "other" for a start that has no value in points."""
    plain = _squeeze(text)
    return None if plain in ("", "平手", "even", "none", "先", "振り駒") else _HANDICAPS.get(plain, "other")


def opening_of(text: str) -> str | None:
    """Our key for an opening that we know; any other name stays as the user wrote it."""
    return _OPENINGS.get(_squeeze(text), text) or None


def is_opening(text: str) -> bool:
    return _squeeze(text) in _ANY_OPENING and _squeeze(text) not in ("other", "その他")


def shapes_in(name: str, *, castles: bool) -> list[str]:
    """Our keys for a strategy's or a castle's name, or else the name. 高美濃 is not also 美濃."""
    known = _CASTLES if castles else _ANY_STRATEGY
    found = [key for key, spellings in known.items() if any(word in name for word in spellings.split())]
    return [name] if name in known else (found[:1] if castles else found) or [opening_of(name) or name]


def opening_identity(text: str) -> str:
    """The same for one opening, however it is spelt and in either language."""
    return _ANY_OPENING.get(_squeeze(text), _squeeze(text))


def is_variant(start: str) -> bool:
    """Whether a record's 手合割 names another game, such as 五々将棋."""
    return (
        bool(start)
        and bool(re.search(r"(?<![本詰め])将棋|しょうぎ|.shogi|checkshogi|5五|五五|五々", normalise(start)))
        and "standard" not in start.lower()
    )


def game_type_of(text: str) -> str | None:
    return _GAME_TYPES.get(_squeeze(text), text) or None


def labelled_type(label: str) -> str | None:
    return next((key for hint, key in _TYPE_HINTS.items() if re.search(hint, label)), None)


@lru_cache(maxsize=256)
def site_of(text: str) -> str:
    """The pool that a record belongs to, such as "wars:3m"; empty if it names no known site."""
    plain = normalise(text)
    site = next((key for key, pattern in _SITES.items() if re.search(pattern, plain)), "")
    clock = next((key for key, pattern in _CLOCKS.get(site, {}).items() if re.search(pattern, plain)), "")
    return f"{site}:{clock}" if clock else site
