"""Separated values and typed rows, as a sheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from elo_core.formats.tables.cells import Holds, holds, is_result
from elo_core.formats.tables.grid import Counted, Row, Rows, Sheet
from elo_core.formats.tables.headers import is_header
from elo_core.formats.tables.published import spaced
from elo_core.present.sheets import FORMULA_START

SEPARATORS = "\t;,|，、；"
WORDS = " "
"""In place of a separator: cells are told apart by what the words are."""

_GUARDED = re.compile(f"'(?={FORMULA_START})")
_BETWEEN_NAMES = ("-", "–", "—", "vs", "vs.", "v", "v.", "対", ":")
_RULE = re.compile(r"[-=_+|: ]{4,}|sep=.|```\w*")
_LINES_TRIED = 150
_LONGEST_TYPED = 400

csv.field_size_limit(2**31 - 1)


class Cells(dict[str, str]):
    """Tidies each different cell once, and keeps one copy of it."""

    def __missing__(self, cell: str) -> str:
        text = cell.strip()
        # Our own exports put an apostrophe before text that Excel would run as a formula.
        self[cell] = text = text[1:] if text[:1] == "'" and _GUARDED.match(text) else text
        return text


def text_sheet(name: str, text: str, counted: Counted) -> Sheet:
    start = [line[:2000] for line in islice(filter(str.strip, _lines(text)), 4 * _LINES_TRIED)]
    if spaced.is_spaced(start):
        return Sheet(name, counted(name, spaced.rows(text.split("\n"))))
    # A copied page may have a long menu above its table.
    top = start[next((max(0, at - 20) for at, line in enumerate(start) if line.count("\t") > 3), 0) :][
        :_LINES_TRIED
    ]
    separator = max(
        (*(each for each in SEPARATORS if any(each in line for line in top)), WORDS),
        key=lambda each: _fit(top, each),
    )
    return Sheet(name, Rows.of(counted(name, _rows(text, separator, top))))


def _lines(text: str) -> Iterator[str]:
    """A megabyte at a time, so that a file past the limit is never split whole."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 1_000_000) % (len(text) + 1)
        yield from text[start:end].split("\n")
        start = end + 1


def _fit(top: Sequence[str], separator: str) -> tuple[int, int]:
    """The right separator reveals a header or values. Words reveal values in any text, so they count for less."""
    rows = [[cell.strip() for cell in _split(line, separator)][:60] for line in top]
    split = [cells for cells in rows if len(cells) > 1]
    known = sum(is_header(cells) or any(holds(cell) - {Holds.TEXT} for cell in cells) for cells in split)
    return known // 3 if separator == WORDS else known, len(split) - len(rows) if separator != WORDS else 0


def _split(line: str, separator: str) -> list[str]:
    if separator == WORDS:
        return _typed_cells(line)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _typed_cells(line: str) -> list[str]:
    """`Static Rook 1620 win` or `Ann Lee - Bob Roy 1-0`: a value is a cell, and the words between values are one."""
    if len(line) > _LONGEST_TYPED:
        return [line]
    words = line.split()
    if is_header(words):
        return words
    cells: list[str] = []
    is_open = False
    for gap, word in re.findall(
        r"(\s*)(\S+)", re.sub("(?<=[01½]) ?([-:–]) ?(?=[01½](?![0-9]))", r"\1", line)
    ):
        is_text = (
            (Holds.TEXT in holds(word) or (len(word) == 1 and word.isalpha())) and word != words[-1]
        ) or not holds(word)
        if word.lower() in _BETWEEN_NAMES and is_open:
            is_open = False
        elif is_text and is_open and gap in (" ", "　"):
            cells[-1] += f" {word}"
        else:
            cells.append(word)
            is_open = is_text
    texts = [cell for cell in cells if Holds.TEXT in holds(cell)]
    strengths = sum(bool(holds(cell) & {Holds.RATING, Holds.RANK}) for cell in cells)
    if (
        len(texts) == 1
        and strengths != 1
        and len(names := texts[0].split()) == 2
        and Holds.OPENING not in holds(texts[0])
    ):
        at = cells.index(texts[0])
        cells[at : at + 1] = names
    return cells if any(holds(cell) - {Holds.TEXT} for cell in cells) else [line]


def _rows(text: str, separator: str, top: Sequence[str]) -> Iterator[Row]:
    tidy = Cells().__getitem__
    [(usual, _count)] = Counter(len(_split(line, separator)) for line in top).most_common(1)
    lines = enumerate(_lines(text), 1)
    again: list[tuple[int, str]] = []
    for next_line in lines:
        again.append(next_line)
        while again:
            number, line = again.pop()
            if separator == WORDS:
                cells = _typed_cells(line)
            else:
                cells = _quoted(line, separator, again, lines) if '"' in line else line.split(separator)
            if len(cells) < max(3, usual):
                cells = _retried(line, cells, usual)
            if any(row := tuple(map(tidy, cells))) and not (
                line[0] in "-=_+|s`" and _RULE.fullmatch(line.strip())
            ):
                yield number, row


def _retried(line: str, cells: list[str], usual: int) -> list[str]:
    """A typed row may have another separator than the rest, or several."""
    if len(line) > _LONGEST_TYPED or not line.strip() or (len(cells) >= usual and len(cells) > 1):
        return cells
    others = [line.split(each) for each in SEPARATORS if each in line]
    for other in (*others, re.split(f"[{SEPARATORS}]", line), _typed_cells(line)):
        if len(other) > len(cells) and len(other) >= usual and any(is_result(cell.strip()) for cell in other):
            return other
    return cells


def _quoted(
    first: str, separator: str, again: list[tuple[int, str]], rest: Iterator[tuple[int, str]]
) -> list[str]:
    """A quoted cell may run over several lines. A stray quotation mark must not swallow the rows below it."""
    taken: list[tuple[int, str]] = []

    def following() -> Iterator[str]:
        while line := again.pop() if again else next(rest, None):
            taken.append(line)
            if len(taken) > 100 or _is_row(line[1].partition('"')[0], separator):
                return
            yield line[1] + "\n"

    try:
        cells = next(
            csv.reader(
                chain([first + "\n"], following()), delimiter=separator, skipinitialspace=True, strict=True
            )
        )
        if not any(_is_row(cell, separator) for cell in cells if taken and "\n" in cell):
            return cells
    except csv.Error:
        pass
    again += reversed(taken)
    if first.count('"') % 2 == 0 and f'"{separator}"{separator}' not in first:
        return _split(first, separator)
    return [cell.strip().strip('"') or cell for cell in first.split(separator)]


def _is_row(text: str, separator: str) -> bool:
    cells = re.split(f"[\n{separator}]", text[:2000])
    return len(cells) > 2 and any(is_result(cell.strip()) for cell in cells)
