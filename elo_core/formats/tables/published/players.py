"""The columns that say who each row's player is."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

from elo_core.formats.shogi.words import rank_of
from elo_core.formats.tables.cells import TITLES, Holds, read_rating
from elo_core.formats.tables.columns import GridColumn, Roles
from elo_core.formats.tables.split import Block
from elo_core.model.game import Side
from elo_core.model.names import LONGEST_NAME, name_key, tidy_name

ROLES = ("name", "given", "surname", "rating", "title", "federation", "fide_id", "rank")
FEDERATION = re.compile("[A-Z]{2,3}")
_TITLES = {form: title for title in TITLES for form in (title.lower(), title[:-1].lower())}
_OTHER_TITLES = frozenset("agm aim afm acm nm wnm mk i ii iii iv".split())
_PREFIX = re.compile(rf"(?:([0-9]+)\.? +)?(?:({'|'.join(TITLES)}|A[GIFC]M) +)?(.*)", re.DOTALL)
_BEFORE = re.compile(r"\b[RQB]: *(\w+)")


def title_of(cell: str) -> str:
    """FIDE's own pages write g, m, f and wg for GM, IM, FM and WGM."""
    word = cell.lower()
    return _TITLES.get({"m": "im", "wm": "wim", "i": ""}.get(word, word), "")


def cell_at(cells: Sequence[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def leading_number(cell: str) -> int | None:
    found = re.match(r"([0-9]{1,5})(?:\.?$|\.? +[^\W\d])", cell)
    return int(found[1]) if found else None


def is_name(cell: str) -> bool:
    return 0 < len(cell) <= LONGEST_NAME and any(map(str.isalpha, cell))


def assign(block: Block, taken: Collection[int], label: str, answers: Mapping[str, str]) -> Roles | None:
    """`taken` are the columns of results, which are shown with the `label`. None if no column has names."""
    roles = Roles(block, ROLES, answers)
    for column in roles.columns:
        if column.at in taken:
            roles.give(f"{label}.{column.at}", column)
    free = roles.spare("", "name", "title", "federation", "rank", "rating", "new_rating")
    filled = [column for column in free if any(column.cells)]
    roles.give("title", next((c for c in filled if _share(c, is_title) == 1), None))
    roles.give("federation", next((c for c in filled if _is_federation(c, roles)), None))
    roles.give("rank", next((c for c in filled if c.holds(Holds.RANK)), None))
    for about in ("fide_id", "surname", "given"):
        roles.give(about, next(iter(roles.spare(about)), None))
    texts = [c for c in roles.spare("name", "") if sum(map(is_name, c.cells)) > 0.6 * len(c.cells)]
    varied = [c for c in texts if c.about] or [c for c in texts if len(set(c.cells)) > 0.6 * len(c.cells)]
    roles.give("given" if "surname" in roles.of else "name", next(iter(varied), None))
    ratings = [c for c in roles.spare("rating", "", "rank") if _holds_ratings(c)]
    headed = [c for c in ratings if c.about == "rating"]
    unheaded = [c for c in ratings if c.at < min(taken) or not c.heading]
    roles.choose("rating", headed or (unheaded if block.header else unheaded[:1]), optional=True)
    return roles if roles.of.keys() & {"name", "surname"} else None


def _share(column: GridColumn, fits: Callable[[str], object]) -> float:
    cells = [cell for cell in column.cells if cell.strip("-")]
    return sum(bool(fits(cell)) for cell in cells) / max(1, len(cells))


def is_title(cell: str) -> bool:
    return bool(title_of(cell)) or cell.lower() in _OTHER_TITLES


def _is_federation(column: GridColumn, roles: Roles) -> bool:
    return (
        column is not roles.of.get("title")
        and column.about != "name"
        and _share(column, FEDERATION.fullmatch) > 0.8
    )


def _holds_ratings(column: GridColumn) -> bool:
    ratings = [rating for cell in column.cells if (rating := read_rating(cell)[0])]
    is_ranking = {1, 2} <= set(map(leading_number, column.cells))
    return (
        bool(ratings)
        and not is_ranking
        and sum(r >= 100 and r == int(r) for r in ratings) > 0.7 * len(ratings)
    )


def side_of(cells: Sequence[str], roles: Roles, below: Sequence[str] = ()) -> Side:
    """US Chess gives the rating from before the event on the line `below`, as `R: 1641P17->1657P24`."""
    row = {role: cell_at(cells, roles.of[role].at) for role in ROLES if role in roles.of}
    written = row.get("name") or f"{row.get('surname', '')} {row.get('given', '')}"
    _number, title, name = next(_PREFIX.finditer(written.strip())).groups("")
    before = _BEFORE.search(" ".join(below))
    rating, unread = read_rating(cell := before[1] if before else row.get("rating", ""))
    games = re.search(r"[0-9][Pp/] ?([0-9]{1,2})$", cell)
    return Side(
        tidy_name(name),
        rating,
        row.get("fide_id", "").lstrip("0"),
        rank=rank_of(row.get("rank", "")),
        unread=unread,
        games=int(games[1]) if games else None,
        title=title_of(title or row.get("title", "")) or ("none" if "title" in row else ""),
        federation=row.get("federation", "").strip("- "),
    )


def told_apart(sides: Sequence[Side]) -> list[Side]:
    """Namesakes in one table are two people."""
    bearers = Counter(name_key(side.name) for side in sides)
    return [
        side._replace(name=f"{side.name} #{number}")
        if bearers[name_key(side.name)] > 1 and not side.id
        else side
        for number, side in enumerate(sides, 1)
    ]
