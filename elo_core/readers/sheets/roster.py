"""A roster: a row for each player, with what a list needs to start from. An exported list is one."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from elo_core.errors import InputError
from elo_core.readers import values
from elo_core.readers.game import place
from elo_core.readers.names import tidy_name
from elo_core.readers.sheets.dates import read_dates
from elo_core.readers.sheets.grid import Sheet
from elo_core.readers.sheets.headers import HEADER_WITHIN, roster_role_of
from elo_core.rules.fide.first_rating import Results

_FOOTERS = frozenset({"total", "totals", "average", "合計", "平均", "```"})
_POOLED = re.compile(r"([0-9]{4}-[0-9]{2}) ([0-9]{1,6}(?:\.5)?)/([0-9]{1,6}) ([0-9]{1,10})")


class Entry(NamedTuple):
    """`games` counts a whole career. The last four fields carry a FIDE list from one month to the next."""

    name: str
    rating: float | None = None
    k: float | None = None
    born: int | date | None = None
    games: int | None = None
    peak: float | None = None
    rd: float | None = None
    volatility: float | None = None
    lapsed: bool = False
    month: date | None = None
    previous: float | None = None
    pooled: Sequence[tuple[date, Results]] = ()


def find_columns(sheet: Sheet) -> tuple[int, dict[str, list[int]]] | None:
    """(the header's index, the columns that claim each field), or None if this is not a roster."""
    for at, (_, cells) in enumerate(sheet.rows[:HEADER_WITHIN]):
        claims: dict[str, list[int]] = {}
        for column, role in enumerate(map(roster_role_of, cells)):
            if role:
                claims.setdefault(role, []).append(column)
        if "new_rating" in claims:  # a list, where plain "Games" are those of its period only
            claims["rating"], claims["games"] = claims.pop("new_rating"), []
        if "total_games" in claims:
            claims["games"] = claims.pop("total_games")
        if "name" in claims and claims.keys() & {"rating", "k", "born"}:
            return at, claims
    return None


def read(sheet: Sheet, *, whole: bool) -> tuple[dict[str, Entry], list[tuple[str, InputError]]]:
    """The entries by name, and every problem with its place. With `whole`, ratings and K have no decimals."""
    if not (found := find_columns(sheet)):
        return {}, [(sheet.name, InputError("not_a_roster"))]
    at, claims = found
    line, header = sheet.rows[at]
    problems = [
        (
            place(sheet.name, line),
            InputError("two_columns", value=header[columns[1]], other=header[columns[0]]),
        )
        for columns in claims.values()
        if len(columns) > 1
    ]
    parsers, entries = _parsers(whole), {}
    for line, cells in sheet.rows[at + 1 :]:
        if cells == header or values.normalise(next(filter(None, cells))) in _FOOTERS:
            continue
        row: dict[str, Any] = {}
        for field, columns in claims.items():
            try:
                if columns and columns[0] < len(cells) and not _is_blank(field, cells[columns[0]]):
                    row[field] = parsers[field](cells[columns[0]])
            except InputError as error:
                problems.append((place(sheet.name, line), error))
        if row.get("name") in entries:
            problems.append((place(sheet.name, line), InputError("name_twice", value=row["name"])))
        elif "name" in row:
            entries[row["name"]] = Entry(**row)
        elif row:
            problems.append((place(sheet.name, line), InputError("name_missing")))
    if sheet.broken_at:
        problems.append((place(sheet.name, sheet.broken_at), InputError("open_quote")))
    return entries, problems


def write_pooled(pooled: Sequence[tuple[date, Results]]) -> str:
    return "; ".join(
        f"{month:%Y-%m} {score:g}/{games} {opposition}" for month, (games, score, opposition) in pooled
    )


def _is_blank(field: str, cell: str) -> bool:
    word = values.normalise(cell)
    return not word or (
        field != "name" and word in values.UNRATED_WORDS and not (field == "games" and word == "0")
    )


def _parsers(whole: bool) -> Mapping[str, Callable[[str], object]]:
    def rating(cell: str) -> float:
        # A list's ratings have no bounds of their own.
        parse = values.parse_whole if whole else values.parse_number
        return parse(cell, -values.MAX_RATING, 2 * values.MAX_RATING)

    return {
        "name": tidy_name,
        **dict.fromkeys(("rating", "peak", "previous"), rating),
        "k": values.parse_whole_k if whole else values.parse_k,
        "born": _born,
        "games": lambda cell: values.parse_whole(cell, 0, 10**9),
        "rd": lambda cell: values.parse_number(cell, 0.01, 2000),
        "volatility": lambda cell: values.parse_number(cell, 10**-6, 100),
        "lapsed": bool,
        "month": lambda cell: values.parse_date(cell).replace(day=1),
        "pooled": _pooled,
    }


def _born(cell: str) -> int | date:
    """Where day and month could be either way round, the year alone is enough."""
    year = re.fullmatch(r"[0-9]{1,2}\W+\w+\W+([0-9]{4})", values.normalise(cell))
    serial = read_dates([cell], "ymd")["ymd"][cell] if len(cell) == 5 and cell.isdecimal() else None
    return serial or values.parse_born(year[1] if year else cell)


def _pooled(cell: str) -> list[tuple[date, Results]]:
    parts = [_POOLED.fullmatch(part) for part in cell.split("; ")]
    if not all(part and float(part[2]) <= int(part[3]) for part in parts):
        raise InputError("not_a_number", value=cell)
    return [(values.parse_date(f"{p[1]}-01"), Results(int(p[3]), float(p[2]), int(p[4]))) for p in parts if p]
