"""Which columns of a table of games name its two people, and which others are theirs."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from elo_core.formats.tables.cells import Holds, Scored, is_result, read_rating, read_result
from elo_core.formats.tables.columns import GridColumn, Roles
from elo_core.model.names import name_key

SIDES, WINNERS, OWN = ("first", "second"), ("winner", "loser"), ("player", "opponent")

People = tuple[str, str]


def assign_names(roles: Roles) -> People | None:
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


def rating_columns(roles: Roles, people: People) -> list[GridColumn]:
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


def beside_names(roles: Roles, people: People, fact: str, columns: Sequence[GridColumn]) -> None:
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
