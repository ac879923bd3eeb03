"""A player's card: their own details in pairs of cells, then a row for each round."""

import re
from collections.abc import Iterator, Mapping, Sequence

from elo_core.formats.tables.cells import BYES, read_rating
from elo_core.formats.tables.grid import Row, Rows, Sheet
from elo_core.formats.tables.headers import hint_of
from elo_core.formats.tables.published import players
from elo_core.formats.tables.published.entries import COLOURS, FORFEITS, SCORES
from elo_core.formats.tables.published.heading import read_heading
from elo_core.formats.tables.published.pairing import Published, points_of
from elo_core.formats.tables.published.players import FEDERATION, cell_at, is_name
from elo_core.formats.tables.split import Block
from elo_core.model.game import CHESS, About, Game, Record, Side, Skipped
from elo_core.model.names import tidy_name
from elo_core.model.pairing import DRAW, LOSS
from elo_core.model.text import normalise
from elo_core.model.working import Note

ROWS_TRIED = 400
_FEWEST_DETAILS, _FEWEST_CELLS = 3, 6
_RESULT = re.compile(rf"(?:(?P<bye>-)|[{COLOURS}])? ?(?P<mark>1/2|0[.,]5|[01]k?|[-+])|[{COLOURS}]?")


def tables(sheet: Sheet, answers: Mapping[str, str]) -> list[Published]:
    rows = sheet.rows[:ROWS_TRIED]
    start = next(
        (at for at, (_, cells) in enumerate(rows) if cells[0] == "1" and len(cells) >= _FEWEST_CELLS), 0
    )
    details = _details(rows[: max(0, start - 1)])
    if len(details) < _FEWEST_DETAILS or not is_name(details[0][1]):
        return []
    body = _rounds(rows[start:])
    header = rows[start - 1][1]
    if any(hint_of(cell).person for cell in header if hint_of(cell).person not in ("player", "opponent")):
        return []
    columns = range(len(header) - 1, 2, -1)
    results = [at for at in columns if all(_result(cell_at(cells, at)) for _, cells in body)]
    filled = [at for at in results if any(cell_at(cells, at) for _, cells in body)]
    headed = [at for at in results if hint_of(header[at]).about == "result"]
    if not (headed or filled):
        return []
    result_at = (headed or filled)[0]
    games = [row for row in body if not _is_bye(row[1], result_at)]
    block = Block(sheet.name, sheet, rows[: start - 1 - len(details)], header, Rows.of(games or body))
    if not (roles := players.assign(block, [result_at], "result", answers)):
        return []
    heading = read_heading(block.above, sheet.name, answers)
    column = roles.of.get("rating")
    own = _owner(details, column.heading if column else "")
    factors = {cell_at(cells, at) for at in columns if header[at] == "K" for _, cells in games} - {"", "0"}
    own = own._replace(k=int(factor) if len(factors) == 1 and (factor := min(factors)).isdecimal() else None)
    about = About(CHESS, sides_known=False, ends=heading.end, time_control=heading.time_control, is_card=True)
    event = Game(own, "", LOSS, heading.start, file=sheet.name, event=heading.name, about=about)
    records = [
        _record(
            event._replace(sides=(own, players.side_of(cells, roles)), line=line, round=cells[0]),
            cells,
            result_at,
        )
        for line, cells in body
    ]
    return [Published(roles, heading, records, list(_points_notes(details, records)))]


def _result(cell: str) -> re.Match[str] | None:
    return _RESULT.fullmatch(normalise(cell[:12]))


def _is_bye(cells: Sequence[str], result_at: int) -> bool:
    result = _result(cell_at(cells, result_at))
    return bool(result and result["bye"] and result["mark"] in SCORES) or any(
        cell.lower() in BYES - {"-"} for cell in cells
    )


def _details(above: Sequence[Row]) -> list[Sequence[str]]:
    """The run of labels and values that ends at the table."""
    found: list[Sequence[str]] = []
    for _, cells in reversed(above):
        if not is_name(cells[0]) or any(cells[2:]) or len(cells) < 2:
            break
        found.insert(0, cells)
    named = [at for at, cells in enumerate(found) if hint_of(cells[0]).about == "name"]
    return found[named[-1] :] if named else found


def _rounds(rows: Sequence[Row]) -> list[Row]:
    """Copied as text, a result and the cells after it may fall onto lines of their own."""
    found: list[tuple[int, list[str]]] = []
    is_open = False
    for line, cells in rows:
        if len(cells) >= _FEWEST_CELLS and cells[0].isdecimal() and any(map(is_name, cells)):
            found.append((line, list(cells)))
            is_open = not cells[-1]
        elif not found or any(len(cell) > 8 for cell in cells):
            break
        else:
            found[-1][1][-1 if is_open else len(found[-1][1]) :] = cells
            is_open = False
    return [*found]


def _owner(details: Sequence[Sequence[str]], rating_heading: str) -> Side:
    """The rating on the same list as the opponents'. In any language it is the first of a run of ratings."""
    values = [cells[1] for cells in details]
    by_hint = {hint_of(cells[0]).about: cells[1] for cells in reversed(details)}
    figures = [bool(re.fullmatch("0|[0-9]{3,4}", value)) for value in values]
    runs = [
        values[at]
        for at in range(len(values) - 2)
        if all(figures[at : at + 3]) and values[at] in values[at + 1 : at + 3]
    ]
    international = [
        cells[1] for cells in details if rating_heading.endswith("I") and " int" in cells[0].lower()
    ]
    rating = next(iter([*international, *filter(None, [by_hint.get("rating")]), *runs]), "")
    year = by_hint.get("born", "")
    return Side(
        tidy_name(values[0]),
        read_rating(rating)[0],
        by_hint.get("fide_id", "").lstrip("0"),
        int(year) if re.fullmatch("(19|20)[0-9]{2}", year) else None,
        federation=next((v for v in values[1:] if FEDERATION.fullmatch(v) and not players.is_title(v)), ""),
    )


def _record(game: Game, cells: Sequence[str], result_at: int) -> Record:
    result = _result(cell_at(cells, result_at))
    mark = result and result["mark"]
    game = game._replace(score=(SCORES | FORFEITS).get(mark or "", DRAW))
    values = {"number": game.round, "name": game.first, "other": game.second}
    if _is_bye(cells, result_at):
        bye = game._replace(sides=(game.sides[0], Side("")))
        return Skipped(game.source, "round_bye", values, names=(game.first,), unplayed=bye)
    if mark in FORFEITS:
        return Skipped(game.source, "round_forfeit", values, names=game.names, unplayed=game)
    return game if mark else Skipped(game.source, "to_play", values, game)


def _points_notes(details: Sequence[Sequence[str]], records: Sequence[Record]) -> Iterator[Note]:
    games = [record if isinstance(record, Game) else record.unplayed for record in records]
    total = sum(game.score for game in games if game)
    for label, value, *_ in details:
        if hint_of(label) == ("", "score", True) and 0 <= points_of(value) != total:
            values = {
                "other": records[0].source,
                "name": details[0][1],
                "stated": points_of(value),
                "score": total,
            }
            yield Note("points_differ", values)
