"""Single values as people type them: full-width digits, any letter case, English or Japanese."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import date
from functools import lru_cache
from typing import TypeVar

from elo_core.errors import InputError
from elo_core.rules.pairing import DRAW, LOSS, WIN, Status

T = TypeVar("T", bound=str)

MAX_RATING = 4000
MAX_K = 800
MAX_GAMES_PLAYED = 100_000
MAX_MONTH_GAMES = 500
EARLIEST_BIRTH_YEAR = 1900

# An IME gives 。 and ー where a direct keyboard gives . and -
_PUNCTUATION = str.maketrans("。、−‐–—⁄", ".,----/")
_NUMBER = r"[+-]?(?:[0-9]{1,12}(?:[.,][0-9]{0,20})?|\.[0-9]{1,20})(?:e[+-]0[0-9])?"
_THOUSANDS = r"[1-9](?:[,'][0-9]{3}(?:\.[0-9]+)?| [0-9]{3}(?:[.,][0-9]+)?)"
_THOUSANDS_POINT = r"[1-9]\.[0-9]{3}(?:,[0-9]+)?"
_YEAR_FIRST = r"([0-9]{4})[-/.年ー] ?([0-9]{1,2})[-/.月ー] ?([0-9]{1,2})日?|([0-9]{4})([0-9]{2})([0-9]{2})"

UNRATED_WORDS = frozenset(
    {"unrated", "unr", "ur", "nr", "none", "n/a", "0", "-", "?", "なし", "無し", "未登録"}
)
_RESULT_WORDS = {
    (WIN, Status.PLAYED): "win won w 1 1.0 勝ち 勝 かち 勝利 ○ 〇 ◯",
    (
        DRAW,
        Status.PLAYED,
    ): "draw drew drawn d = 0.5 .5 0,5 1/2 引き分け 引分け 引分 分 ひきわけ ドロー △ 千日手 持将棋",
    (LOSS, Status.PLAYED): "loss lost lose l 0 0.0 負け 負 まけ 敗 敗北 ● ×",
    (WIN, Status.FORFEIT): "forfeit-win + 不戦勝 □",
    (LOSS, Status.FORFEIT): "forfeit-loss - 不戦敗 ■",
    (LOSS, Status.BYE): "bye バイ 抜け番 休み",
}
RESULTS = {word: result for result, words in _RESULT_WORDS.items() for word in words.split()}


def normalise(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    return text.strip().lower()


def parse_number(text: str, low: float, high: float) -> float:
    """A number in a range. Whole numbers come back as `int`."""
    plain = normalise(text)
    # Where a rating is meant, 1.613 is 1613 as much of Europe writes it.
    if re.fullmatch(_THOUSANDS, plain) or (high >= MAX_RATING and re.fullmatch(_THOUSANDS_POINT, plain)):
        plain = plain[0] + plain[2:]
    if not re.fullmatch(_NUMBER, plain):
        raise InputError("not_a_number", value=text)
    number = float(plain.replace(",", "."))
    if not low <= number <= high:
        raise InputError("out_of_range", value=text, low=low, high=high)
    return int(number) if number.is_integer() else number


def parse_whole(text: str, low: int, high: int) -> int:
    number = parse_number(text, low, high)
    if not isinstance(number, int):
        raise InputError("not_whole", value=text)
    return number


def parse_rating(text: str) -> float:
    return parse_number(text, 10, MAX_RATING)


@lru_cache(maxsize=8192)
def parse_file_rating(text: str) -> float | None:
    """None for the many ways in which files say that there is no rating."""
    word = normalise(text)
    if word in UNRATED_WORDS or not word.strip("0?-"):
        return None
    try:
        return parse_rating(word.rstrip("?*"))  # the marks of a provisional rating
    except InputError:
        raise InputError("bad_rating", value=text) from None


def parse_whole_rating(text: str) -> int:
    return parse_whole(text, 10, MAX_RATING)


def parse_shogi_rating(text: str) -> int:
    return parse_whole(text, 0, MAX_RATING)


def parse_k(text: str) -> float:
    return parse_number(text, 0.1, MAX_K)


def parse_whole_k(text: str) -> int:
    return parse_whole(text, 1, MAX_K)


def parse_deviation(text: str) -> float:
    return parse_number(text, 1, 1000)


def parse_volatility(text: str) -> float:
    return parse_number(text, 0.001, 1)


def parse_tau(text: str) -> float:
    return parse_number(text, 0.05, 2)


def parse_count(text: str) -> int:
    return parse_whole(text, 0, MAX_GAMES_PLAYED)


def parse_month_games(text: str) -> int:
    return parse_whole(text, 0, MAX_MONTH_GAMES)


def parse_date(text: str) -> date:
    """A date with the year first, the one order that is never ambiguous."""
    if match := re.fullmatch(_YEAR_FIRST, normalise(text)):
        try:
            return date(*(int(part) for part in match.groups() if part))
        except ValueError:
            pass
    raise InputError("not_a_date", value=text)


def parse_born(text: str) -> int | date:
    """A year of birth, or the whole date."""
    year = normalise(text).removesuffix("年")
    if len(year) > 4:
        return parse_date(text)
    if not re.fullmatch("[0-9]{4}", year) or int(year) < EARLIEST_BIRTH_YEAR:
        raise InputError("not_a_year", value=text)
    return int(year)


def parse_result(text: str) -> tuple[float, Status]:
    try:
        return RESULTS[re.sub("[ _]", "-", normalise(text))]
    except KeyError:
        raise InputError("not_a_result", value=text) from None


def one_of(choices: Iterable[T]) -> Callable[[str], T]:
    """A parser that takes one of these words."""
    known = {str(choice): choice for choice in choices}

    def parse(text: str) -> T:
        try:
            return known[normalise(text)]
        except KeyError:
            raise InputError("not_a_choice", value=text, choices=", ".join(known)) from None

    return parse


parse_switch = one_of(["on", "off"])
