"""What reading turns up: the records, and all that the user may need to check or settle."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from elo_core.formats.doubt import Doubt, Options
from elo_core.model.game import Record
from elo_core.model.working import Note


class Understood(NamedTuple):
    """How a table or a file was read. `columns` are (letter, heading, role), above its first `rows`.

    `offered` are the roles that a column may be given, where they are not the usual ones.
    Each of the `date_orders` and `encodings` comes with an example of what it gives.
    """

    name: str
    columns: Sequence[tuple[str, str, str]] = ()
    rows: Sequence[Sequence[str]] = ()
    is_roster: bool = False
    offered: Sequence[str] = ()
    date_order: str = ""
    date_orders: Options = ()
    encoding: str = ""
    encodings: Options = ()


class Findings:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.notes: list[Note] = []
        self.doubts: list[Doubt] = []
        self.understood: list[Understood] = []
        self.rosters: list[Any] = []
        """The tables that could be a roster."""
