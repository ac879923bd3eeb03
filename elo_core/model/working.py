"""The working that every result carries."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple, Protocol

CHECKED_TO = date(2026, 10, 11)
"""The last day for which the rules were compared with their sources."""


class Source(NamedTuple):
    """Where a rule is written down."""

    document: str
    clause: str = ""
    since: date | None = None


class Step(NamedTuple):
    """One line of working: what was done, with which numbers, under which rule."""

    code: str
    values: Mapping[str, object]
    source: Source
    game: int | None = None


class Note(NamedTuple):
    """Something assumed, left out or worth knowing about a result."""

    code: str
    values: Mapping[str, object] = {}


class Explained(Protocol):
    """Every result is one."""

    @property
    def steps(self) -> Sequence[Step]: ...

    @property
    def notes(self) -> Sequence[Note]: ...
