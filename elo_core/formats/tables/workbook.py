"""An Excel workbook's sheets, as rows of text."""

import io
import warnings
from collections.abc import Callable, Iterator
from typing import Any

from openpyxl import load_workbook

from elo_core.formats.tables.grid import Counted, Row, Sheet
from elo_core.formats.tables.values import cell_text
from elo_core.model.errors import InputError

MOST_COLUMNS = 100


def sheets(name: str, data: bytes, counted: Counted, report: Callable[[float], None]) -> list[Sheet] | None:
    """None if the workbook is damaged."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that are not needed
            pages = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
            return [
                Sheet(f"{name}[{page.title}]" if len(pages) > 1 else name, rows)
                for page in pages
                if (rows := counted(name, _rows(page, report)))
            ]
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for damaged parts
        return None


def _rows(page: Any, report: Callable[[float], None]) -> Iterator[Row]:
    declared = page.max_row
    page.reset_dimensions()  # some programs declare a wrong size, which would cut rows off
    for number, values in enumerate(page.iter_rows(values_only=True), 1):
        if declared and number % 1000 == 0:
            report(min(1, number / declared))
        cells = [cell_text(value) for value in values[:MOST_COLUMNS]]
        if any(cells):
            yield number, cells
