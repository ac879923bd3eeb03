"""An all-play-all table: a square of results, in which each player's row and column meet on the diagonal."""

import re
from collections.abc import Iterator, Mapping, Sequence

from elo_core.formats.tables.grid import Row, Rows, Sheet
from elo_core.formats.tables.published import players
from elo_core.formats.tables.published.entries import Entry, read_results
from elo_core.formats.tables.published.heading import read_heading
from elo_core.formats.tables.published.pairing import CrossTable, Published, Seat
from elo_core.formats.tables.published.players import is_name
from elo_core.formats.tables.split import Block
from elo_core.model.pairing import LOSS

ROWS_TRIED = 300
_LAST_START = 16
_AGREEING_SHARE = 0.6
_DIAGONAL = re.compile(r"(?:[^\w½○〇◯●△=]|[xXｘＸ_ー一]){0,6}")


class Square:
    """It starts at row `top` and column `left`. Each opponent has `width` columns."""

    def __init__(self, rows: Sequence[Row], top: int, left: int, width: int) -> None:
        self.rows, self.top, self.left, self.width = rows, top, left, width
        self.size = 1
        while self._grows():
            self.size += 1

    def cell(self, row: int, opponent: int) -> str:
        at = self.left + opponent * self.width
        return " ".join(self.rows[self.top + row][1][at : at + self.width]).strip()

    def _grows(self) -> bool:
        size = self.size
        if self.top + size >= len(self.rows) or not _DIAGONAL.fullmatch(mark := self.cell(size, size)):
            return False
        cells = self.rows[self.top + size][1]
        edge = [cell for at in range(size) for cell in (self.cell(size, at), self.cell(at, size))]
        unread = sum(read_results(cell) is None for cell in edge)
        is_row = bool(mark) or any(edge[::2]) or players.leading_number(cells[0]) == size + 1
        is_row = is_row or (len(cells) >= self.left and not any(edge))
        return any(map(is_name, cells[: self.left])) and is_row and unread <= size // 2

    def agreeing(self) -> int:
        """How many pairs of cells give the same results, or none if too many do not."""
        pairs = [(self.cell(a, c), self.cell(c, a)) for a in range(self.size) for c in range(a)]
        filled = [tuple(map(read_results, pair)) for pair in pairs if any(pair)]
        count = sum(
            bool(one and other) and _total(one) + _total(other) == max(len(one or ()), len(other or ()))
            for one, other in filled
        )
        return count if count >= max(2, _AGREEING_SHARE * len(filled)) else 0


def _total(entries: Sequence[Entry] | None) -> float:
    return sum(0.5 if entry.score is None else entry.score for entry in entries or ())


def tables(sheet: Sheet, answers: Mapping[str, str]) -> list[Published]:
    rows, found = sheet.rows, []
    top = after = 0
    while top < min(len(rows) - 2, after + ROWS_TRIED):
        square = max(_squares(rows, top), key=Square.agreeing, default=None)
        if square and square.agreeing() and (table := _table(sheet, square, after, answers)):
            found.append(table)
            top = after = top + square.size
        else:
            top += 1
    return found


def _squares(rows: Sequence[Row], top: int) -> Iterator[Square]:
    cells = rows[top][1]
    for left in range(1, min(_LAST_START, len(cells))):
        if _DIAGONAL.fullmatch(cells[left]) and any(map(is_name, cells[:left])):
            yield from (square for width in (1, 2) if (square := Square(rows, top, left, width)).size > 2)


def _table(sheet: Sheet, square: Square, after: int, answers: Mapping[str, str]) -> Published | None:
    rows, top, size = sheet.rows, square.top, square.size
    body = list(rows[top : top + size])
    header = rows[top - 1][1] if top > after and len(rows[top - 1][1]) > square.left else ()
    block = Block(
        f"{sheet.name}:{body[0][0]}" if after else sheet.name, sheet, rows[after:top], header, Rows.of(body)
    )
    columns = range(square.left, square.left + size * square.width)
    if not (roles := players.assign(block, columns, "result", answers)):
        return None
    sides = players.told_apart([players.side_of(cells, roles) for _, cells in body])
    seats = [Seat(body[at][0], side, dict(_entries(square, at))) for at, side in enumerate(sides)]
    heading = read_heading(block.above, block.name, answers)
    return CrossTable(roles, heading, seats, rounds=0).read()


def _entries(square: Square, row: int) -> Iterator[tuple[int, Entry | str]]:
    """An empty cell is a game still to play."""
    for opponent in range(square.size):
        cell, opposite = square.cell(row, opponent), square.cell(opponent, row)
        if opponent == row:
            continue
        if (results := read_results(cell)) is None:
            yield opponent, cell
            continue
        if cell in ("0", "1") and len(read_results(opposite) or ()) == 2:  # a spreadsheet makes 01 into 1
            results = (Entry(None, LOSS), *results)
        if cell == opposite == "-":
            results = ()
        for cycle, entry in enumerate(results or [Entry(None, None)]):
            yield cycle * square.size + opponent, entry._replace(opponent=opponent)
