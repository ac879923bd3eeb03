"""One game, as one of its players sees it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from elo_core.model.working import Note

WIN, DRAW, LOSS = 1.0, 0.5, 0.0

Rows = list[dict[str, object]]
"""What a data frame is made from."""


class Status(StrEnum):
    PLAYED = "played"
    UNRATED = "unrated"
    FORFEIT = "forfeit"
    BYE = "bye"
    BLANK = "blank"
    """A row of a form whose opponent is still to be typed."""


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

    @classmethod
    def unplayed(cls, number: int, pairing: Pairing) -> LeftOut:
        return cls(number, pairing.status.value)

    @property
    def note(self) -> Note:
        return Note(f"left_out_{self.reason}", {"game": self.number})


def game_rows(games: Iterable[RatedGame]) -> Rows:
    return [
        {
            "number": number,
            "opponent": opponent,
            "score": score,
            "expected_score": expected,
            "exact_change": change,
        }
        for number, opponent, score, expected, change in games
    ]


def split_played(pairings: Iterable[Pairing], first: int = 1) -> tuple[dict[int, Pairing], list[LeftOut]]:
    """The games played against rated opponents, by number, and the rest."""
    played, left_out = {}, []
    for number, pairing in enumerate(pairings, first):
        if pairing.status is Status.PLAYED:
            played[number] = pairing
        else:
            left_out.append(LeftOut.unplayed(number, pairing))
    return played, left_out


def possible_scores(games: int) -> list[float]:
    return [halves / 2 for halves in range(2 * games + 1)]


def with_score(opponents: Iterable[float], score: float) -> list[Pairing]:
    """For where only the total matters: the points go to the first games."""
    return [Pairing(opponent, max(LOSS, min(WIN, score - at))) for at, opponent in enumerate(opponents)]
