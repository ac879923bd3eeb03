"""What every file reader produces: games, and the records that gave none."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import NamedTuple


class ShogiDetails(NamedTuple):
    """Pairs are (sente, gote). An opening or type is one of our keys, or the user's own word."""

    openings: tuple[str | None, str | None] = (None, None)
    game_type: str | None = None
    ranks: tuple[int | None, int | None] = (None, None)
    handicap: str | None = None
    """A handicap's key, or "other" for any other unusual start; None for an even game."""
    plies: int | None = None
    owner: int | None = None
    """The side (0 or 1) of the person whose own rows these are."""
    sides_known: bool = True


class Game(NamedTuple):
    """`first` is White or sente, and `score` is theirs. Unknown text is empty; unknown numbers are None."""

    first: str
    second: str
    score: float
    date: datetime.date | None
    first_rating: float | None
    second_rating: float | None
    file: str
    line: int | None = None
    event: str = ""
    round: str = ""
    time: str = ""
    moves: str = ""
    """Enough of the moves to tell two games apart; for PGN, their text as written."""
    site: str = ""
    """The online site whose ratings these are."""
    shogi: ShogiDetails | None = None
    born: tuple[int | None, int | None] | None = None
    written_names: tuple[str, str] | None = None
    """The names in the file, where the user has merged one into another."""

    @property
    def source(self) -> str:
        return place(self.file, self.line)


class Skipped(NamedTuple):
    """A record that is left out. `game` is what was read of it, if only its result is missing."""

    source: str
    code: str
    values: Mapping[str, object] = {}
    game: Game | None = None


Record = Game | Skipped


def place(file: str, line: int | None) -> str:
    return file if line is None else f"{file}:{line}"
