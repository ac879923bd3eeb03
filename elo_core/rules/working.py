"""The working that every result carries."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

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
