"""FIDE's rules as dated data. An amendment is one more entry in `EDITIONS`."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from elo_core.model.errors import InputError
from elo_core.model.working import Source


class TimeControl(StrEnum):
    STANDARD = "standard"
    RAPID = "rapid"
    BLITZ = "blitz"


class FirstRule(StrEnum):
    BONUS = "bonus"
    IMAGINARY_DRAWS = "imaginary_draws"


class Edition(NamedTuple):
    """The rules for events that start on or after `since`."""

    since: date
    document: str
    clauses: Mapping[str, str] = {}
    floor: int = 1000
    cap: int = 400
    uncapped_from: int | None = None
    """A player rated this or more has the true difference in every game."""
    cap_helps_once: bool = False
    """The favourite gains from the cap only in the event's game with the widest gap."""
    junior_until_birthday: bool = False
    """A junior's K ends on the 18th birthday, not at the end of that year."""
    unrated_gap: tuple[int, int] | None = None
    """(gap, rating): a game is not rated from this gap on when either player is above this rating."""
    first_rule: FirstRule | None = None
    """How a first rating is worked out, where that is known."""

    def source(self, topic: str) -> Source:
        return Source(self.document, self.clauses.get(topic, ""), self.since)


_CLAUSES = {
    "table": "8.1.2",
    "cap": "8.3.1",
    "change": "8.3.2",
    "k": "8.3.3",
    "rounding": "8.3.4",
    "first": "8.2",
}
_SINCE_2024: dict[str, Any] = {"floor": 1400, "first_rule": FirstRule.IMAGINARY_DRAWS}

_STANDARD = (
    Edition(date(2020, 1, 1), "fide_standard", junior_until_birthday=True),
    Edition(date(2022, 1, 1), "fide_standard", _CLAUSES, cap_helps_once=True, first_rule=FirstRule.BONUS),
    Edition(date(2024, 3, 1), "fide_standard", _CLAUSES, **_SINCE_2024),
    Edition(date(2025, 10, 1), "fide_standard", _CLAUSES, **_SINCE_2024, uncapped_from=2650),
)
_RAPID_AND_BLITZ = (
    Edition(date(2022, 10, 1), "fide_rapid_blitz", cap_helps_once=True),
    Edition(date(2024, 3, 1), "fide_rapid_blitz", **_SINCE_2024),
    Edition(date(2024, 12, 1), "fide_rapid_blitz", **_SINCE_2024, unrated_gap=(600, 2600)),
)
EDITIONS = {
    TimeControl.STANDARD: _STANDARD,
    TimeControl.RAPID: _RAPID_AND_BLITZ,
    TimeControl.BLITZ: _RAPID_AND_BLITZ,
}


def edition_on(day: date, time_control: TimeControl = TimeControl.STANDARD) -> Edition:
    """The rules for an event that starts on `day`. A date that no edition covers is refused."""
    editions = EDITIONS[time_control]
    for edition in reversed(editions):
        if edition.since <= day:
            return edition
    raise InputError("date_too_early", field="date", value=day, earliest=editions[0].since)


def latest_edition(time_control: TimeControl = TimeControl.STANDARD) -> Edition:
    return EDITIONS[time_control][-1]
