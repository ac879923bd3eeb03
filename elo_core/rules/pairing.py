"""One game, as one of its players sees it."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from elo_core.rules.working import Note

WIN, DRAW, LOSS = 1.0, 0.5, 0.0


class Status(StrEnum):
    PLAYED = "played"
    UNRATED = "unrated"
    FORFEIT = "forfeit"
    BYE = "bye"


class Pairing(NamedTuple):
    """The opponent's rating and the player's score. `opponent` means something only when played."""

    opponent: float
    score: float
    status: Status = Status.PLAYED

    @classmethod
    def against(cls, opponent: float | None, score: float) -> Pairing:
        """None is an unrated opponent."""
        return cls(0, score, Status.UNRATED) if opponent is None else cls(opponent, score)


class RatedGame(NamedTuple):
    """A game that counted. `number` is its place among all the games given, from 1."""

    number: int
    opponent: float
    score: float
    expected_score: float
    exact_change: float


class LeftOut(NamedTuple):
    """A game that did not count, and why."""

    number: int
    reason: str

    @property
    def note(self) -> Note:
        return Note(f"left_out_{self.reason}", {"game": self.number})


def split_played(pairings: Iterable[Pairing], first: int = 1) -> tuple[dict[int, Pairing], list[LeftOut]]:
    """The games played against rated opponents, by number, and the rest."""
    played, left_out = {}, []
    for number, pairing in enumerate(pairings, first):
        if pairing.status is Status.PLAYED:
            played[number] = pairing
        else:
            left_out.append(LeftOut(number, pairing.status.value))
    return played, left_out
