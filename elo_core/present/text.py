"""Blocks as plain text, for the terminal and the clipboard."""

import re
import unicodedata
from collections.abc import Sequence

from elo_core.present import blocks as b
from elo_core.present.i18n import MINUS

# Control characters in a name could drive the terminal; a hyphen is what scripts expect of a minus.
_PLAIN = {
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], "�"),
    ord(MINUS): "-",
}
_MAYBE_WIDE = re.compile("[^\0-\u10ff\u2000-\u22ff]")
WIDEST_COLUMN = 80
"""A longer cell pushes its own row out, and no other."""


def plain(line: str) -> str:
    return line.replace(MINUS, "-") if line.isprintable() else line.translate(_PLAIN)


def render(report: b.Report) -> str:
    head = report.headline
    lines = [f"{head.label}: {head.value}" + (f" ({head.change})" if head.change else "")]
    if head.caption:
        lines.append(head.caption)
    return "\n".join(plain(line).rstrip() for line in [*lines, *_blocks(report.blocks)])


def _blocks(blocks: Sequence[b.Block]) -> list[str]:
    return [line for block in blocks if (lines := _block(block)) for line in ["", *lines]]


def _block(block: b.Block) -> list[str]:
    match block:
        case b.Cards():
            rows = [["*" if c.chosen else "", c.label, c.value, *c.lines] for c in block.cards]
            return _columns(rows, "llr" + "l" * len(rows[0]))
        case b.Facts():
            return _columns([list(fact) for fact in block.facts], "lll")
        case b.Table():
            cells = [
                [c if isinstance(c, str) else _cell(c) for c in row] for row in (block.columns, *block.rows)
            ]
            return _columns(cells, block.align)
        case b.Paragraph():
            return [block.text]
        case b.Notes():
            return [f"- {note}" for note in block.notes]
        case b.Working():
            return [
                f"{n:>2}. {text} [{rule}]" if rule else f"{n:>2}. {text}"
                for n, (text, rule) in enumerate(block.lines, 1)
            ]
        case b.Chart() | b.Controls() | b.TextBox():
            return []
        case b.Section():
            return [block.title, *_blocks(block.blocks)[1:]]


def _cell(cell: b.Signed | b.Detailed | b.Choice | b.Button | b.Link | b.Sorter | b.Axis | b.TextBox) -> str:
    if isinstance(cell, b.TextBox):
        return cell.value
    if isinstance(cell, b.Choice):
        return dict(cell.options).get(cell.value, "")
    if isinstance(cell, b.Detailed) and cell.detail:
        return f"{cell.text} ({', '.join(cell.detail.splitlines())})"
    return cell.text


def _columns(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    widths = [min(WIDEST_COLUMN, max(map(width, column))) for column in zip(*rows, strict=True)]
    letters = align.ljust(len(widths), "r")
    return ["  ".join(map(_pad, row, widths, letters)) for row in rows]


def _pad(text: str, column_width: int, letter: str) -> str:
    gap = " " * (column_width - width(text))
    return text + gap if letter == "l" else gap + text


def width(text: str) -> int:
    if text.isascii() or not _MAYBE_WIDE.search(text):
        return len(text)
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)
