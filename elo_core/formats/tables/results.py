"""A result or a rating, in the usual spellings."""

import re
from functools import lru_cache
from typing import NamedTuple

from elo_core.fields.kinds import RATING
from elo_core.fields.results import UNRATED_WORDS, outcome_of
from elo_core.model.errors import InputError
from elo_core.model.game import Skipped
from elo_core.model.pairing import DRAW, LOSS, WIN, Status
from elo_core.model.text import normalise

_SCORE = r"(1|0|1/2|0?[.,]5)(?:[.,]0)?"
_SIDE_WINS = "(white|sente|先手|下手|白番?|▲)|(black|gote|後手|上手|黒番?|b)"
_FORFEIT = r"[-+] ?[-:/]+ ?[-+]|.*(?<![a-z])(ff?|def(ault)?|forfeit|w/o|walkover)(?![a-z]).*|.*不戦.*"
# What Excel makes of 1-0, 0-1 and 1/2: Jan-00, 2-Jan, 1月2日, a whole date, or a time of day.
_MADE_A_DATE = (
    r"(jan|feb)\W*[0-9]+|[0-9]+\W*(jan|feb).*|[0-9]+月.*"
    r"|[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}.*|0?[01]:0[01].*|[34][0-9]{4}"
)


class Scored(NamedTuple):
    """`by_side` means that `score` is White's or sente's, whoever the row is about."""

    score: float
    by_side: bool = False
    as_pair: bool = False
    """Written as two scores, such as 1-0."""


@lru_cache(maxsize=1024)
def read_result(cell: str) -> Scored | Skipped:
    """A result, or the reason why there is none."""
    text = re.sub(r'^="(.*)"$|^\'', r"\1", normalise(cell[:60])).replace("ー", "-")
    if text in ("", "*", "?", "-"):
        return Skipped("", "no_result")
    if known := outcome_of(text):
        return (
            Scored(known[0])
            if known[1] is Status.PLAYED
            else Skipped("", "bye" if known[1] is Status.BYE else "forfeit")
        )
    if re.fullmatch(_FORFEIT, text):
        return Skipped("", "forfeit")
    if text in ("=-=", "=:=", "tie", "remis"):
        return Scored(DRAW)
    if pair := re.fullmatch(f"{_SCORE} ?[-:/] ?{_SCORE}", text):
        one, other = ({"1": WIN, "0": LOSS}.get(part, DRAW) for part in pair.groups())
        if one + other == 1:
            return Scored(one, as_pair=one != DRAW)
        return Skipped("", "forfeit" if one == other == LOSS else "bad_result")
    if side := re.fullmatch(f"(?:{_SIDE_WINS}) ?(?:wins?|won|の?勝ち?|の?(負け?)|(lost|loses))?", text):
        return Scored(WIN if bool(side[1]) != bool(side[3] or side[4]) else LOSS, by_side=True)
    return Skipped("", "result_is_date" if re.fullmatch(_MADE_A_DATE, text) else "bad_result")


@lru_cache(maxsize=8192)
def read_rating(text: str) -> float | None:
    """None for the many ways in which files say that there is no rating."""
    word = normalise(text)
    if word in UNRATED_WORDS or not word.strip("0?-"):
        return None
    try:
        return RATING.read(word.rstrip("?*"))  # the marks of a provisional rating
    except InputError:
        raise InputError("bad_rating", value=text) from None
