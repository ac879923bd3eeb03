"""An Excel workbook's sheets, as rows of text."""

import io
import warnings
import zipfile
from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from elo_core.formats.tables.grid import MOST_COLUMNS, UNCOMPUTED, Counted, Row, Sheet
from elo_core.formats.tables.values import cell_text
from elo_core.model.errors import InputError

_STRICT = b"http://purl.oclc.org/ooxml/"
_USUAL_NAMES = {
    _STRICT + b"spreadsheetml/main": b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    _STRICT
    + b"officeDocument/relationships": b"http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}


class CellParser(WorkSheetParser):
    """openpyxl's own quick reader pads every row, and hides both merged cells and formulas with no stored value."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["value"] = UNCOMPUTED
        return cell


def sheets(name: str, data: bytes, counted: Counted, report: Callable[[float], None]) -> list[Sheet] | None:
    """None if the workbook is damaged."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that are not needed
            book: Any = load_workbook(_transitional(data), read_only=True, data_only=True)
            found = []
            for page in book.worksheets:
                with page._get_source() as source:
                    formats = book._date_formats, book._timedelta_formats
                    parser = CellParser(source, page._shared_strings, True, book.epoch, *formats)
                    rows = counted(name, _rows(parser, page.max_row, report))
                _fill_merged(rows, parser.merged_cells)
                title = f"{name}[{page.title}]" if len(book.worksheets) > 1 else name
                found.append(
                    Sheet(
                        title,
                        rows,
                        page.sheet_state != "visible",
                        days_from_1904=book.epoch == CALENDAR_MAC_1904,
                    )
                )
            return [sheet for sheet in found if sheet.rows]
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for damaged parts
        return None


def _transitional(data: bytes) -> io.BytesIO:
    """Strict OOXML is the same format under other names, which openpyxl does not know."""
    with zipfile.ZipFile(io.BytesIO(data)) as strict:
        if _STRICT not in strict.read("xl/workbook.xml"):
            return io.BytesIO(data)
        with zipfile.ZipFile(out := io.BytesIO(), "w") as usual:
            for member in strict.namelist():
                content = strict.read(member)
                for old, new in _USUAL_NAMES.items():
                    content = content.replace(old, new)
                usual.writestr(member, content.replace(b' conformance="strict"', b""))
    return out


def _rows(parser: Any, declared: int | None, report: Callable[[float], None]) -> Iterator[Row]:
    for number, parsed in parser.parse():
        if declared and number % 1000 == 0:
            report(min(1, number / declared))
        texts = {
            c["column"]: cell_text(c["value"])
            for c in parsed
            if c["value"] is not None and c["column"] <= MOST_COLUMNS
        }
        if any(texts.values()):
            yield number, tuple([texts.get(column, "") for column in range(1, max(texts) + 1)])


def _fill_merged(rows: list[Row], merged: Any) -> None:
    """A cell merged down over several rows belongs to each of them."""
    numbers = [number for number, _ in rows]
    for area in merged.mergeCell if merged else ():
        top, at = bisect_left(numbers, area.min_row), area.min_col - 1
        if numbers[top : top + 1] == [area.min_row] and at < len(rows[top][1]):
            for below in range(top + 1, bisect_left(numbers, area.max_row + 1)):
                number, cells = rows[below]
                rows[below] = (
                    number,
                    (*cells[:at], *[""] * (at - len(cells)), rows[top][1][at], *cells[at + 1 :]),
                )
