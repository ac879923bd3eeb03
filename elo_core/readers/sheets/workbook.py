"""An Excel workbook's sheets, as rows of text."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from openpyxl import load_workbook

from elo_core.errors import InputError
from elo_core.readers.files import LoadedFile, Loader
from elo_core.readers.sheets.grid import Row, Sheet

MOST_COLUMNS = 100


def add_workbook(loader: Loader, name: str, data: bytes) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that are not needed
            pages = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
            sheets = [
                Sheet(f"{name}[{page.title}]" if len(pages) > 1 else name, rows)
                for page in pages
                if (rows := loader.counted(name, _rows(page, loader)))
            ]
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for damaged parts
        loader.skip(name, "damaged")
        return
    if sheets:
        loader.files.append(LoadedFile(name, sheets=sheets))
    else:
        loader.skip(name, "empty")


def _rows(page: Any, loader: Loader) -> Iterator[Row]:
    declared = page.max_row
    page.reset_dimensions()  # some programs declare a wrong size, which would cut rows off
    for number, values in enumerate(page.iter_rows(values_only=True), 1):
        if declared and number % 1000 == 0:
            loader.report(min(1, number / declared))
        cells = [_text(value) for value in values[:MOST_COLUMNS]]
        if any(cells):
            yield number, cells


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()
