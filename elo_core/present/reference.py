"""A reference table, in each of the forms that it is published in."""

from collections.abc import Sequence
from typing import NamedTuple

from elo_core.present import blocks
from elo_core.present.i18n import number
from elo_core.present.sheets import SheetData
from elo_core.present.working import NO_VALUE

Entry = str | float | None


class Column(NamedTuple):
    """`key` names the column in JSON; `spec` is how its numbers are shown."""

    key: str
    title: str
    spec: str = ""


class Reference(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Entry]]

    def table(self) -> blocks.Table:
        rows = [[_show(v, c.spec) for v, c in zip(row, self.columns, strict=True)] for row in self.rows]
        align = "".join("l" if isinstance(value, str) else "r" for value in self.rows[0])
        return blocks.Table(self.title, [column.title for column in self.columns], rows, align)

    def markdown(self) -> str:
        table = self.table()
        rule = [":--" if letter == "l" else "--:" for letter in table.align]
        lines = [f"| {' | '.join(map(str, row))} |" for row in (table.columns, rule, *table.rows)]
        return "\n".join([f"## {self.title}", "", *lines, ""])

    def sheet(self) -> SheetData:
        return SheetData(self.title, [column.title for column in self.columns], self.rows)

    def data(self) -> list[dict[str, Entry]]:
        return [{c.key: value for c, value in zip(self.columns, row, strict=True)} for row in self.rows]


def _show(value: Entry, spec: str) -> str:
    return NO_VALUE if value is None else value if isinstance(value, str) else number(value, spec)
