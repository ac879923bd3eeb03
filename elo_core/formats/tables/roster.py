"""A roster: a row for each player, with what a list needs to start from. An exported list is one."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from elo_core.fields.kinds import BORN, MAX_RATING, WHOLE_K, K, Kind, Number, Whole
from elo_core.fields.results import UNRATED_WORDS
from elo_core.formats.tables.dates import read_dates
from elo_core.formats.tables.grid import Sheet
from elo_core.formats.tables.headers import HEADER_WITHIN, roster_role_of, squeeze
from elo_core.model.errors import InputError
from elo_core.model.game import place
from elo_core.model.names import tidy_name
from elo_core.model.player import Player
from elo_core.model.text import normalise

LISTED_RATING = Whole(-MAX_RATING, 2 * MAX_RATING)  # a list's ratings have no bounds of their own
_FOOTERS = frozenset({"total", "totals", "average", "合計", "平均", "```"})

Read = tuple[dict[str, Player], list[tuple[str, InputError]]]
"""The players by name, and every problem with its place."""


class Carried(NamedTuple):
    """A column that one system needs. `key` is its members' attribute. A figure is in the list's JSON and rows too."""

    key: str
    title: str
    headings: str
    kind: Kind[Any]
    is_figure: bool = False


def find_columns(sheet: Sheet, carried: Sequence[Carried] = ()) -> tuple[int, dict[str, list[int]]] | None:
    """(the header's index, the columns that claim each field), or None if this is not a roster."""
    more = {heading: column.key for column in carried for heading in column.headings.split()}
    for at, (_, cells) in enumerate(sheet.rows[:HEADER_WITHIN]):
        claims: dict[str, list[int]] = {}
        for column, role in enumerate(roster_role_of(cell) or more.get(squeeze(cell)) for cell in cells):
            if role:
                claims.setdefault(role, []).append(column)
        if "new_rating" in claims:  # a list, where plain "Games" are those of its period only
            claims["rating"], claims["games"] = claims.pop("new_rating"), []
        if "total_games" in claims:
            claims["games"] = claims.pop("total_games")
        if "name" in claims and claims.keys() & {"rating", "k", "born"}:
            return at, claims
    return None


def from_ratings(ratings: Mapping[Any, object], *, whole: bool) -> Read:
    players, problems = {}, []
    for name, rating in zip(map(tidy_name, map(str, ratings)), ratings.values(), strict=True):
        try:
            players[name] = Player(name, None if rating is None else _parsers(whole)["rating"](rating))
        except InputError as error:
            problems.append((name, error))
    return players, problems


def read(sheet: Sheet, carried: Sequence[Carried], *, whole: bool) -> Read:
    """With `whole`, ratings and K have no decimals."""
    if not (found := find_columns(sheet, carried)):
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
    parsers, entries = _parsers(whole) | {column.key: column.kind.read for column in carried}, {}
    for line, cells in sheet.rows[at + 1 :]:
        if cells == header or normalise(next(filter(None, cells))) in _FOOTERS:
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
            more = {column.key: row.pop(column.key) for column in carried if column.key in row}
            entries[row["name"]] = Player(**row, carried=more)
        elif row:
            problems.append((place(sheet.name, line), InputError("name_missing")))
    if sheet.broken_at:
        problems.append((place(sheet.name, sheet.broken_at), InputError("open_quote")))
    return entries, problems


def _is_blank(field: str, cell: str) -> bool:
    word = normalise(cell)
    return not word or (field != "name" and word in UNRATED_WORDS and not (field == "games" and word == "0"))


def _parsers(whole: bool) -> dict[str, Callable[[Any], Any]]:
    rating = (LISTED_RATING if whole else Number(-MAX_RATING, 2 * MAX_RATING)).read
    k, games = WHOLE_K if whole else K, Whole(0, 10**9)
    return {
        "name": tidy_name,
        "rating": rating,
        "peak": rating,
        "k": k.read,
        "born": _born,
        "games": games.read,
    }


def _born(cell: str) -> int | date:
    """Where day and month could be either way round, the year alone is enough."""
    year = re.fullmatch(r"[0-9]{1,2}\W+\w+\W+([0-9]{4})", normalise(cell))
    serial = read_dates([cell], "ymd")["ymd"][cell] if len(cell) == 5 and cell.isdecimal() else None
    return serial or BORN.read(year[1] if year else cell)
