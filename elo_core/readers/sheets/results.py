"""A result cell, in the usual spellings."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from elo_core.readers.values import RESULTS, normalise
from elo_core.rules.pairing import DRAW, LOSS, WIN, Status

_SCORE = r"(1|0|1/2|0?[.,]5)(?:[.,]0)?"
_SIDE_WINS = "(white|sente|先手|下手|白番?|▲)|(black|gote|後手|上手|黒番?|b)"
_FORFEIT = r"[-+] ?[-:/]+ ?[-+]|.*(?<![a-z])(ff?|def(ault)?|forfeit|w/o|walkover)(?![a-z]).*|.*不戦.*"
# What Excel makes of 1-0, 0-1 and 1/2: Jan-00, 2-Jan, 1月2日, a whole date, or a time of day.
_MADE_A_DATE = (
    r"(jan|feb)\W*[0-9]+|[0-9]+\W*(jan|feb).*|[0-9]+月.*"
    r"|[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}.*|0?[01]:0[01].*|[34][0-9]{4}"
)


class Result(NamedTuple):
    """`by_side` means that `score` is White's or sente's, whoever the row is about."""

    score: float
    by_side: bool = False
    as_pair: bool = False
    """Written as two scores, such as 1-0."""


@lru_cache(maxsize=1024)
def read_result(cell: str) -> Result | str:
    """A result, or the code of the reason why there is none."""
    text = re.sub(r'^="(.*)"$|^\'', r"\1", normalise(cell[:60])).replace("ー", "-")
    if text in ("", "*", "?", "-"):
        return "no_result"
    if known := RESULTS.get(re.sub("[ _]", "-", text)):
        return Result(known[0]) if known[1] is Status.PLAYED else known[1].value
    if re.fullmatch(_FORFEIT, text):
        return "forfeit"
    if text in ("=-=", "=:=", "tie", "remis"):
        return Result(DRAW)
    if pair := re.fullmatch(f"{_SCORE} ?[-:/] ?{_SCORE}", text):
        one, other = ({"1": WIN, "0": LOSS}.get(part, DRAW) for part in pair.groups())
        if one + other == 1:
            return Result(one, as_pair=one != DRAW)
        return "forfeit" if one == other == LOSS else "bad_result"
    if side := re.fullmatch(f"(?:{_SIDE_WINS}) ?(?:wins?|won|の?勝ち?|の?(負け?)|(lost|loses))?", text):
        return Result(WIN if bool(side[1]) != bool(side[3] or side[4]) else LOSS, by_side=True)
    return "result_is_date" if re.fullmatch(_MADE_A_DATE, text) else "bad_result"
