"""A web page as lines of text, with tabs between a table's cells. Nothing in it is run or fetched."""

import csv
import io
import re
from html.parser import HTMLParser

from elo_core.formats.tables.grid import MOST_COLUMNS

_UNSEEN = frozenset({"script", "style", "select", "template", "svg"})
_BLOCKS = frozenset("br p div li h1 h2 h3 h4 h5 h6 title caption section nav pre hr dt dd".split())
# Vega gives the colour, and tells a forfeit from a game, only by a class.
_MARKS = {"cw": "w", "cb": "b", "cf": "f"}
_DEEPEST = 50

Lines = list[list[str]]


class _OpenTable:
    """A table that only lays out the page has others `inside`, and its own cells are then just text."""

    def __init__(self) -> None:
        self.lines: Lines = []
        self.row: list[str] = []
        self.inside = False
        self.cell: list[str] | None = None
        self.span = 1, 1
        self.above: dict[int, tuple[str, int]] = {}

    def end_cell(self) -> None:
        if self.cell is None:
            return
        text, self.cell = "".join(self.cell), None
        if self.inside:
            self.lines += _as_lines(text)
            return
        while len(self.row) in self.above:
            self._add(*self.above.pop(len(self.row)))
        self._add(" ".join(text.split()), self.span[0])
        self.row += [""] * (self.span[1] - 1)

    def _add(self, text: str, rows: int) -> None:
        if rows > 1:
            self.above[len(self.row)] = text, rows - 1
        self.row.append(text)

    def end_row(self) -> None:
        self.end_cell()
        while self.row and len(self.row) in self.above:
            self._add(*self.above.pop(len(self.row)))
        if any(self.row):
            self.lines.append(self.row[:MOST_COLUMNS])
        self.row, self.inside = [], False

    def take(self, lines: Lines) -> None:
        """An inner table of one row is only how a cell's text is arranged."""
        if len(lines) < 2 and self.cell is not None:
            self.cell += [f" {cell} " for line in lines for cell in line]
            return
        self.lines += [[cell] for cell in self.row if cell]
        self.row, self.inside = [], True
        self.end_cell()
        self.lines += lines
        self.cell = []


def _as_lines(text: str) -> Lines:
    return [[line] for line in text.split("\n") if line.strip()]


class _PageParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables = [_OpenTable()]
        self.tables[0].cell, self.tables[0].inside = [], True
        self._unseen, self._is_fixed = "", False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        table = self.tables[-1]
        if self._unseen or tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag == "table" and len(self.tables) < _DEEPEST:
            self.tables.append(_OpenTable())
        elif tag == "tr" and len(self.tables) > 1:
            table.end_row()
        elif tag in ("td", "th") and len(self.tables) > 1:
            table.end_cell()
            given = dict(attrs)
            table.cell, table.span = [], (_count(given.get("rowspan")), _count(given.get("colspan")))
        elif tag in _BLOCKS:
            self._is_fixed |= tag == "pre"
            self._write("\n" + _MARKS.get(dict(attrs).get("class") or "", ""))

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag == self._unseen else self._unseen
        elif tag == "table" and len(self.tables) > 1:
            self.end_table()
        elif tag in _BLOCKS:
            self._is_fixed &= tag != "pre"
            self._write("\n")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._write(data if self._is_fixed else re.sub(r"\s+", " ", data))

    def _write(self, text: str) -> None:
        table = self.tables[-1]
        if table.cell is not None:
            table.cell.append(text)
        elif text.strip():
            table.lines += _as_lines(text)

    def end_table(self) -> None:
        table = self.tables.pop()
        table.end_row()
        self.tables[-1].take(table.lines)


def _count(span: str | None) -> int:
    return min(MOST_COLUMNS, max(1, int(span))) if span and span.isdecimal() and len(span) < 5 else 1


def as_text(page: str) -> str:
    parser = _PageParser()
    parser.feed(re.sub(r"<!\[", "<!", page) + "<br>")  # Word's and Excel's <![if …]> is not HTML
    while len(parser.tables) > 1:
        parser.end_table()
    parser.tables[0].end_cell()
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for line in parser.tables[0].lines:
        if len(line) > 1:
            writer.writerow(line)
        else:
            text.write(f"{line[0]}\n")
    return text.getvalue()
