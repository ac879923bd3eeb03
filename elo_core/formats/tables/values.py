"""Rows of Python values, from a workbook, a data frame or a program, as rows of text."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, time
from typing import Any

from elo_core.formats.tables.grid import Row
from elo_core.model.errors import InputError

_MISSING = ("nan", "NaT", "<NA>")


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if value is None or str(value) in _MISSING:
        return ""
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value).removesuffix(".0")


def frame_rows(source: Any) -> Iterator[Row]:
    """From a pandas or Polars frame, or from row mappings. The header is row 0, so the first game is row 1."""
    values: Iterable[Iterable[object]]
    if hasattr(source, "itertuples"):
        source = source.reset_index() if any(source.index.names) else source
        header, values = list(source.columns), source.itertuples(index=False, name=None)
    elif hasattr(source, "iter_rows") and hasattr(source, "columns"):
        header, values = list(source.columns), source.iter_rows()
    else:
        rows = list(source) if isinstance(source, Iterable) and not isinstance(source, bytes) else [source]
        if not all(isinstance(row, Mapping) for row in rows):
            raise InputError("not_a_source", value=type(source).__name__)
        header = list(dict.fromkeys(key for row in rows for key in row))
        values = (map(row.get, header) for row in rows)
    yield 0, tuple(map(cell_text, header))
    for number, row in enumerate(values, 1):
        if any(cells := tuple(map(cell_text, row))):
            yield number, cells
