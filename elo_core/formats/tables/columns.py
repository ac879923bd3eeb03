"""A table's columns, each with its heading's hint and what it holds, and the roles that they are given."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from elo_core.formats.doubt import Doubt, answer_for
from elo_core.formats.findings import Understood
from elo_core.formats.tables.cells import Holds, holds
from elo_core.formats.tables.grid import MOST_COLUMNS
from elo_core.formats.tables.headers import hint_of, squeeze
from elo_core.formats.tables.split import ROWS_SEEN, Block, is_title

NONE = "none"
ROWS_SHOWN = 3


class GridColumn:
    """`cells` are a sample, from the top and from all the way down."""

    def __init__(self, at: int, heading: str, cells: Sequence[str]) -> None:
        self.at, self.heading, self.cells = at, heading, cells
        self.letter = (chr(64 + at // 26) if at > 25 else "") + chr(65 + at % 26)
        self.person, self.about, self.is_exact = hint_of(heading)
        self.values = [cell for cell in cells if holds(cell)]
        self._counts = Counter(kind for cell in self.values for kind in holds(cell))

    def share(self, *kinds: Holds) -> float:
        return sum(self._counts[kind] for kind in kinds) / max(1, len(self.values))

    def holds(self, *kinds: Holds) -> bool:
        return self.share(*kinds) >= 0.5

    @property
    def option(self) -> tuple[str, str]:
        return self.letter, f"{self.letter}: {(self.heading or next(iter(self.values), ''))[:30]}"


class Roles:
    """The user's answers come first. Each column has one role at most, and each role one column."""

    def __init__(self, block: Block, offered: Sequence[str], answers: Mapping[str, str]) -> None:
        self.block, self.offered = block, offered
        step = max(1, len(block.body) // ROWS_SEEN)
        seen = [*block.body[:20], *block.body[20::step]]
        sample = [cells for _, cells in seen if not is_title(cells)]
        width = min(MOST_COLUMNS, max(map(len, [block.header, *sample])))
        self.columns = [
            GridColumn(
                at,
                block.header[at] if at < len(block.header) else "",
                [row[at] if at < len(row) else "" for row in sample],
            )
            for at in range(width)
        ]
        self.of: dict[str, GridColumn] = {}
        self._closed: set[str] = set()
        self._spare = list(self.columns)
        self._take_answers(answers)

    def spare(self, *abouts: str) -> list[GridColumn]:
        """The columns with no role yet whose headings hint at one of these; "" is no hint."""
        return [column for column in self._spare if column.about in abouts]

    def is_open(self, role: str) -> bool:
        return role not in self.of and role not in self._closed

    def give(self, role: str, column: GridColumn | None) -> None:
        if column and self.is_open(role) and column in self._spare:
            self.of[role] = column
            self._spare.remove(column)

    def choose(self, role: str, candidates: Iterable[GridColumn], *, optional: bool = False) -> None:
        """Asks if there are several that differ."""
        found = [column for column in candidates if column in self._spare]
        if self.is_open(role) and any(column.cells != found[0].cells for column in found):
            raise self.doubt(role, found, optional=optional)
        self.give(role, next(iter(found), None))

    def doubt(self, role: str, among: Sequence[GridColumn] = (), *, optional: bool = False) -> Doubt:
        options = [column.option for column in among or self._spare if column.values or column.heading]
        return Doubt(
            self.block.name, f"column.{role}", "doubt_column", [*options, (NONE, "")] if optional else options
        )

    def _take_answers(self, answers: Mapping[str, str]) -> None:
        """An answer gives a role its column, as `result=C`, or a column its role, as `C=result`."""
        if not any(key.startswith("column.") for key in answers):
            return
        for column in self.columns:
            role = answer_for(answers, self.block.name, f"column.{column.letter}")
            if role == NONE:
                self._spare.remove(column)
            elif role in self.offered:
                self.give(role, column)
        for role in self.offered:
            if (answer := squeeze(answer_for(answers, self.block.name, f"column.{role}"))) == NONE:
                self._closed.add(role)
            elif answer:
                named = [column for column in self.columns if squeeze(column.heading) == answer]
                self.give(
                    role, next(iter(named or [c for c in self.columns if c.letter.lower() == answer]), None)
                )


def understood(roles: Roles, *, is_roster: bool = False) -> Understood:
    role_of = {column.at: role.partition(".")[0] for role, column in roles.of.items()}
    shown = [column for column in roles.columns if column.heading or any(column.cells)]
    columns = [(column.letter, column.heading, role_of.get(column.at, "")) for column in shown]
    rows = [list(row) for row in zip(*(column.cells[:ROWS_SHOWN] for column in shown), strict=True)]
    return Understood(roles.block.name, columns, rows, is_roster)
