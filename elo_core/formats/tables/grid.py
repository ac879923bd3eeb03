"""A sheet as rows of text, whatever it came from."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

Row = tuple[int, Sequence[str]]
"""A row's number, as the user sees it, and its cells."""
Counted = Callable[[str, Iterable[Row]], list[Row]]
"""Reads a file's rows, within the limits."""

MOST_COLUMNS = 200
UNCOMPUTED = "=?"
"""Stands for a formula whose value the workbook does not hold."""


class Sheet(NamedTuple):
    """Only rows with something in them are kept. Where it is `exact`, as a frame is, a blank cell is unknown."""

    name: str
    rows: Sequence[Row]
    hidden: bool = False
    exact: bool = False
    days_from_1904: bool = False
