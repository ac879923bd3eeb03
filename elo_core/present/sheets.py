"""Tables as CSV and as Excel workbooks. Text stays text: nothing in them runs as a formula."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from elo_core.present.text import width

Value = str | float | date | None
FORMULA_START = r"'*[=+\-@\t\r]"
_FORMULA_START = re.compile(FORMULA_START)
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class SheetData(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Value]]


def csv_text(sheet: SheetData) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA_START.match(cell) else cell for cell in row]
        for row in (sheet.columns, *sheet.rows)
    )
    return out.getvalue()


def csv_file(sheet: SheetData) -> bytes:
    # Excel reads a CSV file as UTF-8 only when it starts with a byte order mark.
    return csv_text(sheet).encode("utf-8-sig")


def workbook_file(*sheets: SheetData) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def text_cell(page: Any, text: str, *, bold: bool = False) -> Any:
        text = _UNWRITABLE.sub("�", text)
        if not (bold or text.startswith(("=", "#"))):
            return text or None
        cell = WriteOnlyCell(page, text)
        cell.data_type = "s"
        cell.font = Font(bold=bold)
        return cell

    book = Workbook(write_only=True)
    for sheet in sheets:
        page = book.create_sheet(sheet.title)
        page.freeze_panes = "A2"
        for number, column in enumerate(zip(sheet.columns, *sheet.rows[:200], strict=True), 1):
            widest = max(width(cell) if isinstance(cell, str) else 10 for cell in column)
            page.column_dimensions[get_column_letter(number)].width = min(40, widest + 2)
        page.append([text_cell(page, title, bold=True) for title in sheet.columns])
        for row in sheet.rows:
            page.append([text_cell(page, cell) if isinstance(cell, str) else cell for cell in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
