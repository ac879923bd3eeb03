"""Which column is which, in a table with a row for each game. Where that is not certain, the user is asked.

A row names the two sides (White and Black, 先手 and 後手), or a winner and a loser, or is one
person's own record of a game: player and opponent, where the names may be left out.
"""

import re
from collections.abc import Sequence
from itertools import combinations

from elo_core.formats.tables.cells import BYES, Holds, Scored, is_result, read_result
from elo_core.formats.tables.columns import GridColumn, Roles
from elo_core.formats.tables.dates import could_be_date, read_dates
from elo_core.formats.tables.grid import UNCOMPUTED
from elo_core.formats.tables.people import (
    OWN,
    SIDES,
    WINNERS,
    People,
    assign_names,
    beside_names,
    rating_columns,
)
from elo_core.model.names import name_key

_FACTS = ("rating", "score", "rank", "opening", "strategies", "castles", "id", "fide_id")
_BY_HEADING = (
    "event",
    "handicap",
    "type",
    "moves",
    "key",
    "exported",
    "kind",
    "ending",
    "ladder",
    "remark",
    "year",
    "month",
)
ROLES = (
    *(
        role
        for pair in (SIDES, WINNERS, OWN)
        for person in pair
        for role in (person, *(f"{person}_{f}" for f in _FACTS))
    ),
    *("result", "draw", "side", "date", "time", "round", "site", *_BY_HEADING),
)


def assign(roles: Roles) -> People | None:
    """The roles of a row's two people, or None if this is not a table of games."""
    for about in _BY_HEADING:
        roles.give(about, next(iter(roles.spare(about)), None))
    _dates(roles)
    people = assign_names(roles)
    if people is None or not _results(roles, people):
        return None
    for person in people:
        for fact in ("opening", "strategies", "castles", "id", "fide_id", "rank"):
            own = [
                c for c in roles.spare(fact) if c.person == person and (fact != "rank" or c.holds(Holds.RANK))
            ]
            roles.give(f"{person}_{fact}", next(iter(own), None))
    beside_names(roles, people, "rating", rating_columns(roles, people))
    beside_names(roles, people, "rank", [c for c in roles.spare("", "rank") if c.holds(Holds.RANK)])
    if len(ids := roles.spare("fide_id")) == 2:
        beside_names(roles, people, "fide_id", ids)
    if people == OWN:
        roles.choose("side", (c for c in roles.spare("side", "") if c.share(Holds.COLOUR) > 0.8))
    roles.give("site", next((c for c in roles.spare("site", "") if c.about or c.holds(Holds.SITE)), None))
    _round(roles, people)
    return people


def _dates(roles: Roles) -> None:
    hinted = [c for c in roles.spare("date", "time") if c.holds(Holds.DATE) or _counts_days(c)]
    others = roles.spare("", "round", "remark", "name", "rating")
    found = hinted or [
        c for c in others if c.holds(Holds.DATE) or (not roles.block.header and _counts_days(c))
    ]
    found = found or [c for c in roles.spare("date") if c.is_exact and _is_date_heading(c, roles)]
    days = [[next(iter(read_dates([cell]).values())).get(cell) for cell in c.cells[:20]] for c in found[:9]]
    exact = [c for c in found if c.is_exact and c.about == "date"]
    roles.choose(
        "date",
        found[:1] if all(each == days[0] for each in days) else exact if len(exact) == 1 else found,
        optional=True,
    )
    clocks = [c for c in roles.spare("time", "date") if c.holds(Holds.TIME)]
    clocks += [c for c in roles.spare("") if not c.heading and c.holds(Holds.TIME) and "date" in roles.of]
    roles.give("time", next(iter(clocks), None))


def _counts_days(column: GridColumn) -> bool:
    return bool(column.values or column.cells) and 2 * sum(
        bool(re.fullmatch(r"[2-6][0-9]{4}([.,][0-9]+)?", c)) for c in column.cells
    ) > sum(map(bool, column.cells))


def _is_date_heading(column: GridColumn, roles: Roles) -> bool:
    """Dates that cannot be read are reported, but "Day" may head weekdays or the days of an event."""
    is_day = column.holds(Holds.COUNT) or (
        column.holds(Holds.TEXT) and not any(map(str.isdigit, "".join(column.values)))
    )
    return (
        "month" in roles.of
        or not (is_day or column.holds(Holds.TIME))
        or any(map(could_be_date, column.values))
    )


def _results(roles: Roles, people: People) -> bool:
    """Whether the rows say who won."""
    roles.give(
        "draw",
        next(
            (c for c in roles.spare("draw") if not any(map(_is_decisive, c.values)) or c.holds(Holds.POINTS)),
            None,
        ),
    )
    hinted = [c for c in roles.spare("result", "score", "name") if _could_be_results(c, roles, people)]
    points = [
        c
        for c in roles.spare("", "score", "result")
        if c.share(Holds.POINTS) > 0.7 and c.share(Holds.RESULT) == 0
    ]
    scored = [c for c in roles.spare("score") if c.person in people and c in hinted]
    for column in scored:
        roles.give(f"{column.person}_score", column)
    halves = next((pair for pair in combinations(points[:12], 2) if _add_up(*pair)), ())
    if halves and not scored and people != WINNERS:
        beside_names(roles, people, "score", halves)
    unhinted = [
        c
        for c in roles.spare("")
        if not c.holds(Holds.COLOUR) or people != OWN
        if _could_be_results(c, roles, people)
    ]
    unhinted = [c for c in unhinted if c not in points or people != WINNERS]
    has_scores = any(f"{person}_score" in roles.of for person in people)
    found = [c for c in hinted if c.values and c not in halves and c not in scored]
    if not has_scores:
        found = (
            found
            or [c for c in unhinted if c not in points]
            or _varied(unhinted)
            or [c for c in hinted if c not in halves]
        )
    if len(found) > 1 and _agree(found):
        found = [max(found, key=lambda c: sum(map(is_result, c.cells)))]
    roles.choose("result", found)
    if people == WINNERS or has_scores or "result" in roles.of:
        return True
    if all(person in roles.of and roles.of[person].person for person in people) and roles.block.body:
        raise roles.doubt("result")
    return False


def _could_be_results(column: GridColumn, roles: Roles, people: People) -> bool:
    names = [roles.of[person].cells for person in people if person in roles.of]
    winners = sum(
        cell != "" and name_key(cell) in map(name_key, row)
        for cell, *row in zip(column.cells, *names, strict=True)
    )
    results = winners + sum(map(is_result, column.cells))
    if column.about == "name":
        return column.person == "winner"
    if column.about == "result" or (column.about == "score" and column.person):
        return results > 0 or not any(c.holds(Holds.RESULT) for c in roles.spare(""))
    reasons = sum(
        not isinstance(r := read_result(cell), Scored) and r.code != "bad_result" for cell in column.values
    )
    share = (results + reasons) / max(1, len(column.values))
    return (results > 0 or (UNCOMPUTED in column.cells and bool(column.about))) and share >= (
        0.8 if column.holds(Holds.COUNT) else 0.5
    )


def _is_decisive(cell: str) -> bool:
    return isinstance(result := read_result(cell), Scored) and result.as_pair


def _varied(columns: Sequence[GridColumn]) -> list[GridColumn]:
    """A column of ones may be the round."""
    return [c for c in columns if set(c.values) != {"1"}] or list(columns)


def _add_up(one: GridColumn, other: GridColumn) -> bool:
    pairs = [(read_result(a), read_result(c)) for a, c in zip(one.cells, other.cells, strict=True)]
    sums = [a.score + c.score for a, c in pairs if isinstance(a, Scored) and isinstance(c, Scored)]
    return sums.count(1) > 0.7 * len(sums)


def _agree(columns: Sequence[GridColumn]) -> bool:
    rows = zip(*(map(read_result, column.cells) for column in columns), strict=True)
    return all(len({result.score for result in row if isinstance(result, Scored)}) < 2 for row in rows)


def _round(roles: Roles, people: People) -> None:
    """With no heading for it, a round counts up from one, and nobody plays twice in it."""
    roles.choose(
        "round", (c for c in roles.spare("round") if c.is_exact or c.holds(Holds.COUNT)), optional=True
    )
    days = roles.of["date"].cells if "date" in roles.of else [""] * len(roles.columns[0].cells)

    def is_round(column: GridColumn) -> bool:
        numbers = {int(found[0]) for cell in column.values if (found := re.search(r"\d+", cell[:20]))}
        seats = [
            seat
            for person in people
            if person in roles.of
            for seat in zip(days, column.cells, roles.of[person].cells, strict=True)
        ]
        seats = [seat for seat in seats if seat[2].lower() not in BYES]
        is_counting = len(numbers) > 1 and numbers == set(range(1, len(numbers) + 1))
        return column.share(Holds.COUNT) == 1 and is_counting and len(set(seats)) == len(seats)

    found = sorted(filter(is_round, roles.spare("")), key=lambda column: len(set(column.values)))
    # A number for each row orders the games no worse than they stand, so it gives way to any other.
    roles.choose(
        "round", [c for c in found if len(set(c.values)) < len(c.values)] or found[:1], optional=True
    )
