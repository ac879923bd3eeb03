"""Which column is which, in a table with a row for each game. Where that is not certain, the user is asked.

A row names the two sides (White and Black, 先手 and 後手), or a winner and a loser, or is one
person's own record of a game: player and opponent, where the names may be left out.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from elo_core.formats.tables.cells import BYES, Holds, Scored, is_result, read_rating, read_result
from elo_core.formats.tables.columns import GridColumn, Roles
from elo_core.formats.tables.dates import could_be_date, read_dates
from elo_core.formats.tables.grid import UNCOMPUTED
from elo_core.model.names import name_key

SIDES, WINNERS, OWN = ("first", "second"), ("winner", "loser"), ("player", "opponent")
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

People = tuple[str, str]


def assign(roles: Roles) -> People | None:
    """The roles of a row's two people, or None if this is not a table of games."""
    for about in _BY_HEADING:
        roles.give(about, next(iter(roles.spare(about)), None))
    _dates(roles)
    people = _names(roles)
    if people is None or not _results(roles, people):
        return None
    for person in people:
        for fact in ("opening", "strategies", "castles", "id", "fide_id", "rank"):
            own = [
                c for c in roles.spare(fact) if c.person == person and (fact != "rank" or c.holds(Holds.RANK))
            ]
            roles.give(f"{person}_{fact}", next(iter(own), None))
    _beside_names(roles, people, "rating", _rating_columns(roles, people))
    _beside_names(roles, people, "rank", [c for c in roles.spare("", "rank") if c.holds(Holds.RANK)])
    if len(ids := roles.spare("fide_id")) == 2:
        _beside_names(roles, people, "fide_id", ids)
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


def _names(roles: Roles) -> People | None:
    """By their headings where those name a pair, and else the two columns that share their names."""
    for people in (SIDES, WINNERS, OWN):
        named = [_name_columns(roles, person) for person in people]
        if all(person in roles.of or found for person, found in zip(people, named, strict=True)):
            for person, found in zip(people, named, strict=True):
                roles.choose(person, found)
            return people
    if opponents := _name_columns(roles, "opponent") or (
        [roles.of["opponent"]] if "opponent" in roles.of else []
    ):
        roles.choose("opponent", opponents)
        unnamed = [c for c in _text_columns(roles) if c.about == "name" or _overlap(c, opponents[0]) > 0.3]
        roles.give("player", next(iter(unnamed), None))
        return OWN
    texts = _text_columns(roles)
    given = [roles.of[person] for person in SIDES if person in roles.of]
    if not given and _is_own_record(roles, texts):
        return OWN
    return _unheaded_names(roles, given, texts)


def _name_columns(roles: Roles, person: str) -> list[GridColumn]:
    """A player may go by a number, but a column of ratings or results is no one's name."""
    named = [c for c in roles.spare("name") if c.person == person]
    texts = [c for c in named if c.holds(Holds.TEXT)]
    if person == "winner" and not _name_columns(roles, "loser"):
        return []
    if texts or (named and not _text_columns(roles, but=person)):
        return texts or [c for c in named if not c.values or c.share(Holds.POINTS) < 1 or len(named) == 1][:1]
    others = [c for c in named if not c.holds(Holds.RATING, Holds.POINTS)]
    return others or [c for c in roles.spare("id", "fide_id") if c.person == person and not named][:1]


def _text_columns(roles: Roles, but: str = "") -> list[GridColumn]:
    found = [c for c in roles.spare("", "name") if c.holds(Holds.TEXT) and not _holds_results(c)]
    return [c for c in found if not c.person or (not but and c.person != "winner")]


def _holds_results(column: GridColumn) -> bool:
    reasons = [r.code for r in map(read_result, column.values) if not isinstance(r, Scored)]
    return 2 * reasons.count("bad_result") <= len(column.values) and any(map(is_result, column.values))


def _is_own_record(roles: Roles, texts: Sequence[GridColumn]) -> bool:
    """Rows such as `Fourth File Rook, 1620, win`, which name nobody or only the opponent."""
    strengths = [c for c in roles.spare("", "rating", "rank") if c.holds(Holds.RATING, Holds.RANK)]
    openings = roles.spare("opening") or [c for c in texts if c.share(Holds.OPENING) >= 0.3]
    if not openings and "type" in roles.of and len(texts) < 2:
        roles.of["player_opening"] = roles.of.pop("type")  # 戦型 is often used for 戦法
    elif not openings and len(texts) == 1 and not texts[0].about and len(roles.columns) < 7:
        openings = list(texts)
    others = [c for c in texts if c not in openings]
    is_own = bool(openings) or "player_opening" in roles.of or any(c.person == "opponent" for c in strengths)
    if len(others) > 1 or not (is_own or (strengths and not texts)):
        return False
    for person in OWN:
        roles.give(f"{person}_opening", next((c for c in openings if c.person == person), None))
    for person, column in zip(
        [p for p in OWN if roles.is_open(f"{p}_opening")], [c for c in openings if not c.person], strict=False
    ):
        roles.give(f"{person}_opening", column)
    roles.give("player" if others and others[0].about else "opponent", next(iter(others), None))
    return True


def _unheaded_names(roles: Roles, given: Sequence[GridColumn], texts: Sequence[GridColumn]) -> People | None:
    pairs = [
        (a, c)
        for a, c in combinations(sorted([*given, *texts[:12]], key=lambda c: c.at), 2)
        if {*given} <= {a, c}
    ]
    for person in SIDES:
        pairs = [pair for pair in pairs if any(c.person == person for c in pair)] or pairs
    if len(pairs) > 1:
        pairs = [
            pair for pair in pairs if all(len(set(c.values)) > 1 or len(c.values) == 1 for c in pair)
        ] or pairs
    ranked = sorted(pairs, key=lambda pair: -_overlap(*pair))
    has_results = any(c.holds(Holds.RESULT) for c in roles.columns)
    if ranked and not has_results and roles.block.header and not _overlap(*ranked[0]):
        return None  # standings, with a club beside each name
    if not ranked or (len(ranked) > 1 and _overlap(*ranked[0]) < 0.2 + _overlap(*ranked[1])):
        if has_results and (ranked or given or any(c.person in SIDES for c in roles.columns)):
            raise roles.doubt("second" if "first" in roles.of else "first", texts if ranked else ())
        return None
    one, other = ranked[0]
    if (
        one.person == "second"
        or other.person == "first"
        or roles.of.get("second") is one
        or roles.of.get("first") is other
    ):
        one, other = other, one
    roles.give("first", one)
    roles.give("second", other)
    return SIDES


def _overlap(one: GridColumn, other: GridColumn) -> float:
    """The share of names that stand in both. A column that repeats the other in most rows names the winner."""
    names, others = (set(map(name_key, column.values)) for column in (one, other))
    repeats = sum(a == c != "" for a, c in zip(one.cells, other.cells, strict=True))
    return 0 if 5 * repeats > len(one.cells) else len(names & others) / max(1, len(names | others))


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
        _beside_names(roles, people, "score", halves)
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


def _rating_columns(roles: Roles, people: People) -> list[GridColumn]:
    hinted = [
        c for c in roles.spare("rating") if not c.holds(Holds.TEXT, Holds.RESULT) or c.share(Holds.RATING)
    ]
    named = [c for c in roles.spare("name", "rank") if c.holds(Holds.RATING)]
    unhinted = [
        c
        for c in roles.spare("")
        if c.holds(Holds.RATING)
        or (c.share(Holds.RATING) and c.holds(Holds.RATING, Holds.RANK, Holds.POINTS))
    ]
    if len(unhinted) > 2 or (unhinted and people != OWN and len(unhinted) == 1):
        unhinted = [
            c for c in unhinted if len(set(c.values)) > 1
        ]  # a year or a season is the same in every row
    if len(hinted) + len(named) > 1 or (
        len(unhinted) == 1 and unhinted[0].heading and not hinted and people != OWN
    ):
        unhinted = []
    return sorted([*hinted, *named, *unhinted], key=lambda column: column.at)


def _beside_names(roles: Roles, people: People, fact: str, columns: Sequence[GridColumn]) -> None:
    """Gives each person the column that their heading names, or else the one on their side."""
    for person in people:
        roles.choose(f"{person}_{fact}", (c for c in columns if c.person == person), optional=True)
    unowned = [c for c in columns if not c.person and c in roles.spare(c.about)]
    wanting = [person for person in people if roles.is_open(f"{person}_{fact}")]
    if not unowned or not wanting:
        return
    placed = sorted(
        (person for person in wanting if person in roles.of), key=lambda person: roles.of[person].at
    )
    if len(unowned) == 1 and len(wanting) == 2:
        beside = [person for person in placed if abs(roles.of[person].at - unowned[0].at) == 1]
        if people == OWN and len(placed) < 2:
            wanting = ["player" if placed == beside == ["player"] else "opponent"]
        elif len(beside) == 1 and abs(roles.of[placed[0]].at - roles.of[placed[1]].at) > 1 + (
            beside != placed[:1]
        ):
            wanting = beside
    elif len(placed) == 2:
        is_crossed = (
            fact == "rating" and len(unowned) == 2 and _are_crossed([roles.of[p] for p in placed], unowned)
        )
        wanting = placed[::-1] if is_crossed else placed
    if len(unowned) != len(wanting):
        raise roles.doubt(f"{wanting[0]}_{fact}", unowned, optional=True)
    for person, column in zip(wanting, unowned, strict=True):
        roles.give(f"{person}_{fact}", column)


def _are_crossed(names: Sequence[GridColumn], ratings: Sequence[GridColumn]) -> bool:
    """A player's ratings lie close together, which shows whose they are."""

    def spread(columns: Sequence[GridColumn]) -> float:
        seen = defaultdict(list)
        for people, figures in zip(names, columns, strict=True):
            for name, cell in zip(people.cells, figures.cells, strict=True):
                if rating := read_rating(cell)[0]:
                    seen[name].append(rating)
        return sum(max(each) - min(each) for each in seen.values())

    return 3 * spread(ratings[::-1]) + 100 < spread(ratings) and len(names[0].cells) > 3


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
