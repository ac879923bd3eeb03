"""A sheet as rows of text, from separated values."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from elo_core.formats.tables.headers import HEADER_WITHIN, find_header
from elo_core.present.sheets import FORMULA_START

Row = tuple[int, Sequence[str]]
"""A row's number, as the user sees it, and its cells."""
Counted = Callable[[str, Iterable[Row]], list[Row]]
"""Reads a file's rows, within the limits."""

SEPARATORS = "\t;,|，、 　"
_GUARDED = re.compile(f"'(?={FORMULA_START})")


class Sheet(NamedTuple):
    """Only rows with something in them are kept. `broken_at` is the row where reading had to stop."""

    name: str
    rows: Sequence[Row]
    broken_at: int | None = None


def text_sheet(name: str, text: str, counted: Counted) -> Sheet:
    top = text.lstrip()[:20_000]
    separator = max(SEPARATORS, key=lambda candidate: _fit(top, candidate))
    rows = counted(name, _rows(text, separator))
    if rows and not rows[-1][1]:
        return Sheet(name, rows[:-1], rows[-1][0])
    return Sheet(name, rows)


def _fit(top: str, separator: str) -> tuple[int, bool]:
    """The right separator is the one that reveals a header or, failing that, splits the first rows."""
    rows = [cells for _, cells in islice(_rows(top, separator), HEADER_WITHIN)]
    known, _ = find_header(rows)
    return known if known > 1 else 0, 2 * sum(len(row) > 1 for row in rows) > len(rows)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Ends with a row of no cells if the text cannot be read to its end."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    guarded = "'" in text
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                # Our own exports put an apostrophe before text that Excel would run as a formula.
                yield (
                    line,
                    [cell[1:] if _GUARDED.match(cell) else cell for cell in cells] if guarded else cells,
                )
            line = reader.line_num + 1
    except csv.Error:
        yield line, []
