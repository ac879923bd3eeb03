"""A sheet as rows of text, whatever it came from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, overload

Row = tuple[int, Sequence[str]]
"""A row's number, as the user sees it, and its cells."""
Counted = Callable[[str, Iterable[Row]], list[Row]]
"""Reads a file's rows, within the limits."""

MOST_COLUMNS = 200
UNCOMPUTED = "=?"
"""Stands for a formula whose value the workbook does not hold."""


class Rows(Sequence[Row]):
    """Rows as two lists. A pair for each would take a seventh of all the memory that a large table needs."""

    def __init__(self, lines: list[int], cells: list[Sequence[str]]) -> None:
        self.lines, self.cells = lines, cells

    @classmethod
    def of(cls, rows: Sequence[Row]) -> Rows:
        return rows if isinstance(rows, Rows) else cls([row[0] for row in rows], [row[1] for row in rows])

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[Row]:
        return zip(self.lines, self.cells, strict=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rows) and vars(self) == vars(other)

    @overload
    def __getitem__(self, at: int) -> Row: ...
    @overload
    def __getitem__(self, at: slice) -> Rows: ...
    def __getitem__(self, at: int | slice) -> Row | Rows:
        return (
            Rows(self.lines[at], self.cells[at])
            if isinstance(at, slice)
            else (self.lines[at], self.cells[at])
        )

    def extend(self, more: Rows) -> None:
        self.lines += more.lines
        self.cells += more.cells

    def pop(self) -> Row:
        return self.lines.pop(), self.cells.pop()


class Sheet(NamedTuple):
    """Only rows with something in them are kept. Where it is `exact`, as a frame is, a blank cell is unknown."""

    name: str
    rows: Sequence[Row]
    hidden: bool = False
    exact: bool = False
    days_from_1904: bool = False
