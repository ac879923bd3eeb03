"""A roster: a row for each player, with what a list needs to start from. An exported list is one."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from elo_core.fields.kinds import BORN, MAX_RATING, WHOLE_K, K, Kind, Number, Whole
from elo_core.formats.doubt import Doubt
from elo_core.formats.shogi.words import rank_of
from elo_core.formats.tables.cells import Holds, bare_rating
from elo_core.formats.tables.columns import GridColumn, Roles
from elo_core.formats.tables.dates import read_dates
from elo_core.formats.tables.grid import UNCOMPUTED
from elo_core.formats.tables.headers import hint_of, squeeze
from elo_core.formats.tables.split import Block, is_title
from elo_core.model.errors import InputError
from elo_core.model.game import place
from elo_core.model.names import name_key, tidy_name, with_id
from elo_core.model.player import Player
from elo_core.model.rounding import round_half_away, shortened
from elo_core.model.text import normalise

LISTED_RATING = Whole(-MAX_RATING, 2 * MAX_RATING)  # a list's ratings have no bounds of their own
ROLES = ("name", "given", "surname", "rating", "k", "born", "games", "peak", "fide_id", "id")

_ANY_RATING = Number(-MAX_RATING, 2 * MAX_RATING)
_FOOTER = re.compile(r"(grand )?totals?\b.*|average|mean|sum|合計|平均|計")
_SECTION = re.compile(
    r"(?i).*(\b(seniors?|juniors?|adults?|veterans?|group|section|division|class|members|u\d+)\b|の部|クラス|級|組|会員|:$)"
)


class Carried(NamedTuple):
    """A column that one system needs. `key` is its members' attribute. A figure is in the list's JSON and rows too."""

    key: str
    title: str
    headings: str
    kind: Kind[Any]
    is_figure: bool = False

    def heads(self, heading: str) -> bool:
        return squeeze(heading) in self.headings.split()


class Problem(NamedTuple):
    """A cell that could not be read: where, whose, and for which of `Player`'s fields."""

    source: str
    name: str
    field: str
    error: InputError


class Roster(NamedTuple):
    """An export has the games that it has `held`, by player."""

    players: Sequence[Player] = ()
    problems: Sequence[Problem] = ()
    held: Mapping[str, str] = {}


def is_export(block: Block) -> bool:
    abouts = {hint_of(cell).about for cell in block.header}
    return abouts >= {"new_rating", "rating", "standing"} and not any(
        hint_of(cell).person for cell in block.header
    )


def is_standings(block: Block) -> bool:
    """Its ratings may be those after the games."""
    return any(hint_of(cell).about in ("new_rating", "standing", "score") for cell in block.header)


def stamp(block: Block) -> str:
    """What an export says of itself."""
    places = [at for at, cell in enumerate(block.header) if hint_of(cell).about == "exported"]
    return next((cells[at] for _, cells in block.body for at in places if at < len(cells) and cells[at]), "")


def could_be_roster(block: Block, answers: Mapping[str, str]) -> bool:
    try:
        return assign(Roles(block, ROLES, answers), ())
    except Doubt:
        return True


def names_in(block: Block) -> set[str]:
    """The keys of whatever could be a name in it."""
    pairs = (
        pair for _, cells in block.body[:5000] for pair in zip(cells[:6], [*cells[1:6], ""], strict=False)
    )
    return {
        name_key(name)
        for one, other in pairs
        for name in (one, one + other, other + one, f"{other},{one}", f"{one},{other}")
    }


def assign(roles: Roles, carried: Sequence[Carried], lists: Sequence[str] = ()) -> bool:
    """Whether it is a roster. Raises a `Doubt` if several columns could be the name or the rating."""
    for column in roles.columns:
        for each in carried:
            roles.give(each.key, column if each.heads(column.heading) else None)
    for about in ("born", "peak", "k", "fide_id", "id", "surname", "given", "aliases", "exact", "exported"):
        roles.give(about, next(iter(roles.spare(about)), None))
    export = is_export(roles.block)
    # In a list, plain "Games" are those of its period only.
    roles.give(
        "games",
        next(
            iter(roles.spare("total_games") or ([] if is_standings(roles.block) else roles.spare("games"))),
            None,
        ),
    )
    named = [c for c in roles.spare("name") if c.person in ("", "player")]
    if "surname" in roles.of:
        roles.give("given", next(iter(named), None))
    elif "given" in roles.of and named:
        roles.give("surname", named[0])
    else:
        texts = [
            c for c in roles.spare("") if c.holds(Holds.TEXT) and len(set(c.values)) > 0.8 * len(c.values)
        ]
        roles.choose("name", [c for c in named if not c.holds(Holds.COUNT)] or named or texts)
    ratings = [
        c
        for c in roles.spare("rating", "", "rank")
        if not c.person or c.person == "player"
        if c.holds(Holds.RATING) or (c.about == "rating" and c.is_exact)
    ]
    listed = [
        c for pattern in lists for c in roles.spare("rating", "") if re.search(pattern, squeeze(c.heading))
    ]
    for role, column in zip(("rating", "stand_in"), listed if roles.is_open("rating") else (), strict=False):
        roles.give(role, column)
    years = [c for c in ratings if not c.about and all(map(_is_birth_year, c.values))]
    hinted = [c for c in ratings if c.about == "rating" and c.values]
    found = roles.spare("new_rating") or hinted or [c for c in ratings if c not in years] or years
    roles.choose("rating", found[:1] if export else found, optional=True)
    roles.give(
        "born",
        next(
            (c for c in [*years, *roles.spare("")] if not c.heading and (c in years or c.holds(Holds.DATE))),
            None,
        ),
    )
    has = roles.of.keys()
    return bool(has & {"name", "surname"}) and bool(has & {"rating", "k", "born"})


def _is_birth_year(cell: str) -> bool:
    return bool(re.fullmatch(r"(19[2-9]|20[0-2])[0-9](\.0)?", cell))


def read(tables: Sequence[Roles], carried: Sequence[Carried], *, whole: bool) -> Roster:
    """With `whole`, ratings and K have no decimals."""
    parsers = _parsers(whole) | {column.key: column.kind.read for column in carried}
    rows, problems, held = [], [], {}
    for roles, line, cells in ((table, *row) for table in tables for row in table.block.body):
        row = {role: text for role, column in roles.of.items() if (text := _cell(cells, column))}
        name, *spellings = _spellings(row)
        if "stand_in" in row and bare_rating(row.get("rating", "")) is None:
            row["rating"] = row["stand_in"]
        is_section = is_title(cells) and (
            _SECTION.match(max(cells, key=len)) or ("given" in roles.of and not spellings)
        )
        if is_section or _FOOTER.fullmatch(normalise(next(filter(None, cells))[:60])):
            continue
        source, values = place(roles.block.sheet.name, line), {}
        for field in row.keys() & parsers.keys():
            try:
                values[field] = _value(field, row, parsers[field])
            except InputError as error:
                problems.append(Problem(source, name, field, error))
        if not name:
            problems.append(Problem(source, "", "name", InputError("name_missing")))
            continue
        more = {
            column.key: value for column in carried if (value := values.pop(column.key, None)) is not None
        }
        aliases = (*spellings, *filter(None, map(tidy_name, row.get("aliases", "").split(";"))))
        player = Player(
            name,
            **values,
            carried=more,
            id=row.get("fide_id", "").strip("0?- ") and row["fide_id"],
            aliases=aliases,
        )
        rows.append((source, row.get("id", ""), player))
        held[name] = "".join(_cell(cells, column) for column in roles.columns if column.about == "held")
    return Roster(_once_each(rows, problems), problems, held)


def from_ratings(ratings: Mapping[Any, object], *, whole: bool) -> Roster:
    players = []
    for name, rating in zip(map(tidy_name, map(str, ratings)), ratings.values(), strict=True):
        try:
            players.append(Player(name, None if rating is None else _parsers(whole)["rating"](rating)))
        except InputError as error:
            raise error.at(f"roster[{name}]") from None
    return Roster(players)


def _cell(cells: Sequence[str], column: GridColumn) -> str:
    return cells[column.at] if column.at < len(cells) else ""


def _spellings(row: Mapping[str, str]) -> list[str]:
    """The name, and the other ways in which results may write it."""
    given, surname = (tidy_name(row.get(part, "")) for part in ("given", "surname"))
    if "name" in row or not (given and surname):
        return [tidy_name(row.get("name", "")) or surname or given]
    spellings = [f"{given} {surname}", f"{surname}, {given}", f"{surname} {given}"]
    return spellings[::-1] if max(surname) > "\u3000" else spellings


def _value(field: str, row: Mapping[str, str], parse: Callable[[Any], Any]) -> Any:
    cell = row[field]
    if cell == UNCOMPUTED:
        raise InputError("uncomputed")
    if (bare := bare_rating(cell)) is None:
        return 0 if cell == "0" and (field == "games" or (field == "rating" and "exported" in row)) else None
    value = parse(bare if field in ("rating", "peak") and rank_of(cell) is None else cell)
    # An export shows a figure rounded and keeps it in full, which stands unless the user has changed the figure.
    exact = re.search(rf"\b{field}=(-?[0-9][0-9.e-]{{1,30}})", row.get("exact", ""))
    in_full = _ANY_RATING.read(exact[1]) if exact else None
    return parse(in_full) if in_full is not None and parse(shortened(in_full)) == value else value


def _once_each(rows: Iterable[tuple[str, str, Player]], problems: list[Problem]) -> list[Player]:
    """A row that is repeated counts once. Namesakes are told apart by their numbers, if they have any."""
    by_name: dict[str, list[tuple[str, str, Player]]] = {}
    for source, number, player in rows:
        alike = by_name.setdefault(name_key(player.name), [])
        if not any(
            (number, player._replace(name="")) == (its, other._replace(name=""))
            for _, its, other in alike[:9]
        ):
            alike.append((source, number, player))
    players = []
    for alike in by_name.values():
        numbers = [player.id or number for _, number, player in alike]
        if len(alike) > 1 and all(numbers) and len(set(numbers)) == len(alike):
            players += [
                p._replace(name=with_id(p.name, n)) for (_, _, p), n in zip(alike, numbers, strict=True)
            ]
            continue
        _, number, first = alike[0]
        players.append(first._replace(aliases=(*first.aliases, number)) if number else first)
        problems += [
            Problem(at, p.name, "rating", InputError("name_twice", value=p.name)) for at, _, p in alike[1:]
        ]
    return players


def _parsers(whole: bool) -> dict[str, Callable[[Any], Any]]:
    def rating(value: object) -> float:
        number = _ANY_RATING.read(value)
        return round_half_away(number) if whole else number

    return {
        "rating": rating,
        "peak": rating,
        "k": (WHOLE_K if whole else K).read,
        "born": _born,
        "games": Whole(0, 10**9).read,
    }


def _born(cell: str) -> int | date:
    """Where day and month could be either way round, the year alone is enough."""
    if re.fullmatch(r"[12]\W[0-9]{3}", cell):  # a year in a column formatted for thousands
        return BORN.read(cell[0] + cell[2:])
    days = {dates[cell] for dates in read_dates([cell]).values()} - {None} if len(cell) > 4 else set()
    years = {day.year for day in days if day}
    if len(years) != 1 or not re.search("[0-9]{4}|^[0-9]{5}$|[年hrs]", normalise(cell)):
        return BORN.read(cell)
    return max(day for day in days if day) if len(days) == 1 else years.pop()
