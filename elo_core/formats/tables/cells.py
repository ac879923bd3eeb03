"""What a cell holds: a result, a rating, a date or a name, in the usual spellings."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from elo_core.fields.kinds import RATING
from elo_core.fields.results import UNRATED_WORDS, outcome_of
from elo_core.formats.online import online_site
from elo_core.formats.shogi import words
from elo_core.formats.tables.dates import could_be_date, read_time
from elo_core.formats.tables.grid import UNCOMPUTED
from elo_core.model.errors import InputError
from elo_core.model.game import Skipped
from elo_core.model.pairing import DRAW, LOSS, WIN, Status
from elo_core.model.text import normalise

DITTOS = frozenset({"〃", '"', '""', "''", "”", "“", "同上", "同", "々", "ditto", "Ditto", "do.", "↑", '-"-'})
BYES = frozenset({"bye", "-", "(bye)", "spielfrei", "バイ", "抜け番", "休み", "不戦"})
TITLES = ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")
LONGEST_VALUE = 60

_SCORE = r"(1|0|1/2|0?[.,]5)(?:[.,]0)?"
_SIDE_WINS = "(white|sente|home|先手|下手|白番?|▲|☗)|(black|gote|away|後手|上手|黒番?|☖|b)"
_FORFEIT = (
    r"[-+] ?[-:/]+ ?[-+]|[01+-] ?f?[-:/] ?[01+-] ?f|.*不戦.*"
    r"|.*(?<![a-z])(ff?|def|default(ed)?|forfeit(ed)?|w/o|w\.o\.?|walkover|no.?show|absent|kampflos)(?![a-z]).*"
)
_UNFINISHED = (
    r".*(adjourn|postpon|unfinished|cancel|abort|abandon|pending|ongoing|"
    r"void|not played|unplayed|tbd|tba|中断|延期|中止|未了|指し掛け|未定).*"
)
_DRAWN = (
    r"=[-:]=|tied?|remis|tablas|nulle|patta|ничья|stalemate|(draw|"
    r"drawn)\b.*|.*\b(draw|drawn|repetition|agreed|agreement)"
)
# What Excel makes of 1-0, 0-1 and 1/2: Jan-00, 2-Jan, 1月2日, a whole date, or a time of day.
_MADE_A_DATE = (
    r"(jan|feb)\W*[0-9]+|[0-9]+\W*(jan|feb).*|[0-9]+月.*"
    r"|[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}.*|0?[01]:0[01].*|[34][0-9]{4}"
)
_NO_RATING = UNRATED_WORDS | {
    "new",
    "na",
    "null",
    "nan",
    "unrat",
    "unr.",
    "u",
    "ung",
    "ug",
    "ungraded",
    "#n/a",
    "新規",
    "新",
    "未",
    "ー",
}
# Marks for a provisional or estimated rating, and units: 1820*, 1820P12, 1820/12, (1820), R1820, 1820点.
_MARKED = re.compile(
    r"[(\[~≈*]?(?:r|elo)? ?([0-9][0-9.,' ]*?) ?(?:[*?†)\]点]+|[pekfa]\*?|[p/] ?[0-9]{1,2}|\(\D*\)|prov\.?|暫定)?"
)
_SECOND_SIDE = dict.fromkeys("w white sente first 先 先手 下手 白 白番 ▲ ☗ weiß weiss".split(), False)
_SECOND_SIDE |= dict.fromkeys("b black gote second 後 後手 上手 黒 黒番 △ ☖ s schwarz".split(), True)


class Holds(Enum):
    RESULT = auto()
    """Unmistakably: a word or a pair of scores."""
    POINTS = auto()
    RATING = auto()
    RANK = auto()
    COUNT = auto()
    DATE = auto()
    TIME = auto()
    COLOUR = auto()
    SITE = auto()
    OPENING = auto()
    TITLE = auto()
    TEXT = auto()


class Scored(NamedTuple):
    """`by_side` means that `score` is White's or sente's, whoever the row is about."""

    score: float
    by_side: bool = False
    as_pair: bool = False
    """Written as two scores, such as 1-0."""


@lru_cache(maxsize=4096)
def read_result(cell: str) -> Scored | Skipped:
    """A result, or the reason why there is none."""
    text = re.sub(r'^="(.*)"$|^\'', r"\1", normalise(cell[:LONGEST_VALUE])).replace("ー", "-")
    if text in ("", "*", "?", "-", UNCOMPUTED):
        return Skipped("", "uncomputed" if text == UNCOMPUTED else "no_result")
    if text in ("left out", "除外"):
        return Skipped("", "left_out_by_user")
    if known := outcome_of(re.sub(r"(?<=[01][.,][05])0$", "", text).replace(",0", ".0")):
        return (
            Scored(known[0])
            if known[1] is Status.PLAYED
            else Skipped("", "bye" if known[1] is Status.BYE else "forfeit")
        )
    if re.fullmatch(_FORFEIT, text) and not re.search(r"\btime", text):
        return Skipped("", "forfeit")
    if re.fullmatch(_UNFINISHED, text):
        return Skipped("", "suspended")
    if re.fullmatch(_DRAWN, text):
        return Scored(DRAW)
    if pair := re.fullmatch(
        rf"{_SCORE} ?[-:/] ?{_SCORE}(?: ?\(.*\))?", text.replace("○", "1").replace("●", "0")
    ):
        one, other = ({"1": WIN, "0": LOSS}.get(part, DRAW) for part in pair.groups())
        if one + other == 1:
            return Scored(one, as_pair=one != DRAW)
        return Skipped("", "forfeit" if one == other == LOSS else "bad_result")
    if side := re.fullmatch(f"(?:{_SIDE_WINS}) ?(?:wins?|won|の?勝ち?|の?(負け?)|(lost|loses))?", text):
        return Scored(WIN if bool(side[1]) != bool(side[3] or side[4]) else LOSS, by_side=True)
    return Skipped("", "result_is_date" if re.fullmatch(_MADE_A_DATE, text) else "bad_result")


def is_result(cell: str) -> bool:
    return len(cell) < LONGEST_VALUE and isinstance(read_result(cell), Scored)


def bare_rating(cell: str) -> str | None:
    """Without its marks. None for the many ways in which files say that there is no rating."""
    word = normalise(cell[:LONGEST_VALUE])
    if word in _NO_RATING or not word.strip("0?-.,"):
        return None
    return marked[1] if (marked := _MARKED.fullmatch(word)) else cell


@lru_cache(maxsize=8192)
def read_rating(cell: str) -> tuple[float | None, str]:
    """(the rating, the text if it is neither a rating nor a way of saying that there is none)."""
    try:
        return None if (bare := bare_rating(cell)) is None else RATING.read(bare), ""
    except InputError:
        return None, cell[:LONGEST_VALUE]


def plays_second(cell: str) -> bool | None:
    return _SECOND_SIDE.get(normalise(cell))


@lru_cache(maxsize=16384)
def holds(cell: str) -> frozenset[Holds]:
    """All that the cell could be. It is nothing if it is blank, or only says that there is no value."""
    word = normalise(cell[:200])
    if not word.strip("-?*.") or cell in DITTOS or cell == UNCOMPUTED or (word in _NO_RATING and word != "0"):
        return frozenset()
    if len(cell) > LONGEST_VALUE:
        return frozenset({Holds.SITE if online_site(word) else Holds.TEXT})
    is_number = bool(re.fullmatch("[0-9]*[.,]?[0-9]+|1/2", word))
    tests = {
        Holds.POINTS if is_number else Holds.RESULT: is_result(cell),
        Holds.RATING: (read_rating(cell)[0] or 0) >= 100,
        Holds.RANK: words.rank_of(cell) is not None,
        Holds.COUNT: bool(re.fullmatch(r"(?:r|rd\.?|round|第)? ?[0-9]{1,3}(?:\.|回戦|局|回)?", word)),
        Holds.DATE: could_be_date(cell) and not is_result(cell),
        Holds.TIME: bool(read_time(cell)) and not is_result(cell),
        Holds.COLOUR: word in _SECOND_SIDE,
        Holds.SITE: bool(online_site(word) or words.site_of(cell)),
        Holds.TITLE: cell in TITLES,
    }
    found = {kind for kind, fits in tests.items() if fits}
    if not found and any(map(str.isalpha, word)):
        found = {Holds.TEXT, Holds.OPENING} if words.is_opening(cell) else {Holds.TEXT}
    return frozenset(found)
