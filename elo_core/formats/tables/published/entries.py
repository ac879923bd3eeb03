"""One player's round, as a cross-table writes it: `35b1`, `+W12`, `W 39`, `30+(-r )`, `○4`, `-½`."""

import re
from functools import lru_cache
from typing import NamedTuple

from elo_core.model.pairing import DRAW, LOSS, WIN
from elo_core.model.text import normalise

SCORES = {
    **dict.fromkeys("1 1.0 1,0 ○ 〇 ◯ ⚪ 勝".split(), WIN),
    **dict.fromkeys("1/2 0.5 0,5 .5 ,5 = △ 分 引 持 千".split(), DRAW),
    **dict.fromkeys("0 0.0 0,0 ● ⚫ × ✕ 負".split(), LOSS),
}
FORFEITS = {
    **dict.fromkeys("+ □ 1k 1f 不戦勝".split(), WIN),
    **dict.fromkeys("- ■ 0k 0f 不戦敗".split(), LOSS),
}
COLOURS = "wbsnzvcpfčбч先後白黒"
_SIGNS = {"+": WIN, "=": DRAW, "-": LOSS}
_LETTERS = {"w": WIN, "d": DRAW, "l": LOSS, "x": WIN, "f": LOSS}
_HANDICAPS = {"l": "lance", "b": "bishop", "r": "rook", "rl": "rook-lance"}
_HANDICAPS |= {"2p": "two-piece", "4p": "four-piece", "5p": "five-piece", "6p": "six-piece"}
_MARK = "[○〇◯⚪△●⚫×✕□■]"
_SCORE = rf"1/2|0?[.,]5|[01]k?|[=+-]|{_MARK}"
_FORMS = [
    re.compile(form)
    for form in (
        rf"(?P<opponent>\d+) ?(?P<colour>[{COLOURS}]) ?(?P<score>{_SCORE})?",
        rf"(?P<sign>[-+=]) ?(?P<colour>[{COLOURS}]) ?(?P<opponent>\d+)",
        rf"(?P<score>{_SCORE}) (?P<colour>[wbf?]) ?(?P<opponent>\d+)",
        r"(?P<letter>[wdlxf]) *(?P<opponent>\d+)(?: ?\((?P<colour>[wb])\))?",
        rf"(?P<opponent>\d+) ?(?P<sign>[-+=]|{_MARK})(?: ?\((?P<gives>[-+]) ?(?P<handicap>\w+) *\))?",
        rf"(?P<sign>[+=]|{_MARK}) ?(?P<opponent>\d+)",
        rf"(?P<sign>{_MARK}) ?(?P<opponent>\w[\w .]*)",
        rf"(?P<opponent>\w[\w .]*?) ?(?P<sign>{_MARK})",
    )
]
_BYE = re.compile(
    rf"(?:0?[-wb] ?|0(?=[-+=]))?(?P<score>{_SCORE}|[01][.,]0)(?: ?[f?]? ?(?:bye|pab|"
    r"hpb|fpb|zpb|---?))?|-*(?P<letter>[bhuxfz])[- 0]*|-+|bye|[不休].*"
)


class Entry(NamedTuple):
    """With no `opponent` it is a bye, and with no `score` still to play. `gives` is for a handicap."""

    opponent: int | str | None
    score: float | None
    colour: str = ""
    is_forfeit: bool = False
    handicap: str | None = None
    gives: bool = False


@lru_cache(maxsize=16384)
def read_entry(cell: str) -> Entry | None:
    if len(cell) > 30:
        return None
    text = " ".join(normalise(cell.replace("½", " ½")).replace("ー", "-").split())
    for form in _FORMS:
        if (found := form.fullmatch(text)) and found["opponent"].strip("0"):
            return _paired({name: part for name, part in found.groupdict().items() if part})
    if bye := _BYE.fullmatch(text):
        score = (SCORES | _SIGNS | FORFEITS).get(bye["score"] or text)
        return Entry(None, {"b": WIN, "x": WIN, "h": DRAW}.get(bye["letter"] or "", score or LOSS))
    return None


def _paired(parts: dict[str, str]) -> Entry:
    """After a colour, + and - are forfeits. Before one, or with none, they are results."""
    mark, colour = parts.get("score", parts.get("sign", "")), parts.get("colour", "")
    played = SCORES | _SIGNS if "sign" in parts else SCORES
    is_forfeit = (
        colour == "f" or parts.get("letter", "w") in "xf" or (mark in FORFEITS and mark not in played)
    )
    handicap = parts.get("handicap")
    return Entry(
        int(parts["opponent"]) if parts["opponent"].isdecimal() else parts["opponent"],
        _LETTERS[parts["letter"]] if "letter" in parts else (FORFEITS | played).get(mark),
        colour.strip("f"),
        is_forfeit,
        handicap and _HANDICAPS.get(handicap, "other"),
        parts.get("gives") == "-",
    )


def is_paired(cell: str) -> bool:
    return (entry := read_entry(cell)) is not None and entry.opponent is not None


def first_colour(letters: set[str]) -> str:
    """Which letter is White's. With no w, b stands for blanc, bianco or biały."""
    return next((letter for letter in "w先白vбb" if letter in letters), "")


@lru_cache(maxsize=1024)
def read_results(cell: str) -> tuple[Entry, ...] | None:
    """The results in a cell that names no opponent: one, or one for each cycle, as in `½1`."""
    text = normalise(cell[:30].replace("½", " ½ ")).replace("ー", "-")
    marks = [text] if text in SCORES or text in FORFEITS else re.findall(r"1/2|0?[.,]5|\S", text)
    if len(marks) > 4 or not all(mark in SCORES or mark in FORFEITS or mark in ".*" for mark in marks):
        return None
    return tuple(Entry(None, (SCORES | FORFEITS).get(mark), is_forfeit=mark in FORFEITS) for mark in marks)
