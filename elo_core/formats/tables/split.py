"""A sheet's tables: each header with the rows under it, and the titles above."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress
from operator import not_
from typing import NamedTuple

from elo_core.formats.tables.cells import Holds, holds, read_result
from elo_core.formats.tables.grid import Row, Rows, Sheet
from elo_core.formats.tables.headers import hint_of, is_header
from elo_core.model.game import Skipped, place

ROWS_SEEN = 200
_VALUES = frozenset(Holds) - {Holds.TEXT, Holds.OPENING, Holds.COLOUR, Holds.SITE}


class Block(NamedTuple):
    """One table. A sheet's first has the sheet's name, and a later one that of its header's place."""

    name: str
    sheet: Sheet
    above: Sequence[Row]
    header: Sequence[str]
    body: Rows


def split(sheet: Sheet) -> list[Block]:
    rows = Rows.of(sheet.rows)
    starts = _header_rows(rows)
    top = rows[: starts[0]] if starts else rows
    blocks = [block] if (block := _without_known_header(sheet, top, has_more=bool(starts))) else []
    above: list[Row] = [] if blocks else list(top)
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
        line, header = rows[start]
        if blocks and blocks[-1].header == header:  # repeated above each round or page
            blocks[-1].body.extend(rows[start + 1 : end])
            continue
        if blocks:
            above = []
            while blocks[-1].body and is_title(blocks[-1].body[-1][1]):
                above.insert(0, blocks[-1].body.pop())
        blocks.append(
            Block(place(sheet.name, line if blocks else None), sheet, above, header, rows[start + 1 : end])
        )
    return [part for block in blocks for part in _side_by_side(block)]


def is_title(cells: Sequence[str]) -> bool:
    """One piece of text, perhaps merged across several columns."""
    return len(set(cells) - {""}) < 2


def _header_rows(rows: Rows) -> list[int]:
    every_cell = set(chain.from_iterable(rows.cells))
    short = (
        cell
        for cell in every_cell
        if 0 < len(cell) < 25 and not cell[0].isdigit() and not cell[-2:].isdigit()
    )
    headings = {cell for cell in short if hint_of(cell).exact}
    hinted = compress(enumerate(rows.cells), map(not_, map(headings.isdisjoint, rows.cells)))
    return [at for at, cells in hinted if len(headings.intersection(cells)) > 1 and is_header(cells)]


def _without_known_header(sheet: Sheet, rows: Rows, *, has_more: bool) -> Block | None:
    """It starts at the first row with a value. Above a known header, only rows with results are more than titles."""
    wanted = {Holds.RESULT, Holds.POINTS} if has_more else _VALUES
    filled = (
        (at, cells)
        for at, (_, cells) in enumerate(rows[:ROWS_SEEN])
        if len(set(cells) - {""}) > (2 if has_more else 1)
    )
    start = next((at for at, cells in filled if any(holds(cell) & wanted for cell in cells)), None)
    if start is None:
        return None
    body = [cells for _, cells in rows[start : start + ROWS_SEEN]]
    # A title may hold a date or a year, but is narrower than the table.
    widest = max(sum(map(bool, cells)) for cells in body)
    while (
        len(body) > 1
        and sum(map(bool, body[0])) < min(3, widest)
        and not any(holds(c) & {Holds.RESULT, Holds.POINTS} for c in body[0])
    ):
        start, body = start + 1, body[1:]
    while start and not is_title(row := rows[start - 1][1]):
        if not _is_bad_row(row, body):
            is_heading = 2 * sum(map(bool, row)) > widest
            return Block(
                sheet.name, sheet, rows[: start - is_heading], row if is_heading else (), rows[start:]
            )
        start -= 1
    return Block(sheet.name, sheet, rows[:start], (), rows[start:])


def _is_bad_row(cells: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """Whether a row above the first good one is a record too, and not a header in words that we do not know."""
    if any(hint_of(cell).exact for cell in cells):
        return False
    below = set(chain.from_iterable(body))
    says_why = any(
        isinstance(r := read_result(cell), Skipped) and r.code != "bad_result" for cell in cells if cell
    )
    return says_why or any(cell in below or Holds.OPENING in holds(cell) for cell in cells if cell)


def _side_by_side(block: Block) -> Iterator[Block]:
    """Two tables in one set of rows, as for two rounds or two groups."""
    hints = [hint_of(cell) for cell in block.header[:100]]
    people = [hint for hint in hints if hint.about == "name" and hint.person in ("first", "second")]
    first = next((hint for hint in hints if hint.about), None)
    starts = [at for at, hint in enumerate(hints) if hint == first]
    if len(set(people)) != 2 or len(starts) < 2 or len(people) != 2 * len(starts):
        yield block
        return
    for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        rows = [(line, cells[start:end]) for line, cells in block.body if any(cells[start:end])]
        name = f"{block.name}+{start}" if start else block.name
        yield block._replace(name=name, header=block.header[start:end], body=Rows.of(rows))
