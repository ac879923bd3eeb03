"""A browser breaks a copied row's line at each cell that holds a picture, such as a flag."""

from collections.abc import Sequence

from elo_core.formats.tables.grid import Row
from elo_core.formats.tables.published.players import is_name, is_title

_ROWS_TRIED = 600


def mended(rows: Sequence[Row]) -> Sequence[Row]:
    """An empty cell after the picture, where a title would be, is lost in the copy."""
    first = [at for at in range(min(len(rows) - 1, _ROWS_TRIED)) if _is_broken(rows, at)]
    if not first:
        return rows
    broken = {at for at in range(len(rows) - 1) if _is_broken(rows, at)}
    has_titles = any(is_title(rows[at + 1][1][0]) for at in broken)
    has_titles |= any(cells.count("") > 1 for _, cells in rows[max(0, first[0] - 2) : first[0]])
    whole: list[Row] = []
    for at, (line, cells) in enumerate(rows):
        if at - 1 in broken:
            whole[-1] = whole[-1][0], (*whole[-1][1], *[""] * (has_titles and not is_title(cells[0])), *cells)
        else:
            whole.append((line, cells))
    return whole


def _is_broken(rows: Sequence[Row], at: int) -> bool:
    cells, rest = rows[at][1], rows[at + 1][1]
    return (
        1 < len(cells) < 5 and not cells[-1] and cells[0].isdecimal() and len(rest) > 3 and is_name(rest[0])
    )
