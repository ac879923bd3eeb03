"""The players on a list, where each starts from, and what is kept about them during a replay."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Protocol

from elo_core.readers.game import Game
from elo_core.readers.sheets.roster import Entry
from elo_core.rules import glicko2
from elo_core.rules.fide.editions import TimeControl
from elo_core.rules.pairing import RatedGame
from elo_core.rules.rounding import round_half_away
from elo_core.rules.working import Note, Step

START = 1500
K = 20


class System(StrEnum):
    CLASSIC = "classic"
    FIDE = "fide"
    SHOGI = "shogi"
    GLICKO2 = "glicko2"

    @property
    def is_whole(self) -> bool:
        return self in (System.FIDE, System.SHOGI)


class Settings(NamedTuple):
    """`k` and `start` are for players who have none of their own. `rules_date` picks FIDE's rules for every event."""

    system: System
    today: date
    k: float | None = None
    start: float | None = None
    file_ratings: bool = True
    capped: bool = True
    rd: float = glicko2.DEVIATION
    tau: float = glicko2.TAU
    time_control: TimeControl = TimeControl.STANDARD
    rules_date: date | None = None
    one_event: bool = False


class Explained(Protocol):
    @property
    def games(self) -> Sequence[RatedGame]: ...

    @property
    def steps(self) -> Sequence[Step]: ...

    @property
    def notes(self) -> Sequence[Note]: ...


class Turn(NamedTuple):
    """One update of a rating: a game, or under FIDE a month. `explain` works it out again, with its steps."""

    games: Sequence[Game]
    rating: float | None
    explain: Callable[[], Explained]


class Member:
    """`rating` means nothing unless `rated`. `games`, `score` and `opposition` cover this replay only."""

    __slots__ = (
        "born", "earlier_games", "games", "k", "lapsed", "month", "name", "old", "opposition", "origin", "peak",
        "pooled", "previous", "rated", "rating", "rd", "score", "turns", "volatility",
    )  # fmt: skip

    def __init__(self, entry: Entry, rd: float, *, watched: bool) -> None:
        self.name, self.k, self.born, self.peak = entry.name, entry.k, entry.born, entry.peak
        self.old = entry.rating
        self.rating: float = entry.rating or 0
        self.lapsed = entry.lapsed
        self.rated = entry.rating is not None and not entry.lapsed
        self.origin = "unrated" if entry.rating is None else "roster"
        self.earlier_games = entry.games
        self.rd, self.volatility = entry.rd or rd, entry.volatility or glicko2.VOLATILITY
        self.month, self.previous, self.pooled = entry.month, entry.previous, entry.pooled
        self.games = 0
        self.score = self.opposition = 0.0
        self.turns: list[Turn] | None = [] if watched else None

    @property
    def new(self) -> float | None:
        return self.rating if self.rated or self.lapsed else None

    @property
    def total_games(self) -> int | None:
        """None for an established player whose earlier games nobody counted."""
        return None if self.earlier_games is None else self.earlier_games + self.games


class Register(dict[str, Member]):
    """Members by name. A rating comes from the roster, else the player's first game, else the start."""

    def __init__(self, settings: Settings, roster: Mapping[str, Entry], watched: Container[str]) -> None:
        self.settings, self._watched = settings, watched
        for name, entry in roster.items():
            self[name] = Member(entry, settings.rd, watched=name in watched)

    def admit(self, name: str, in_file: float | None) -> Member:
        """The member, with a rating if there is any to start from."""
        member = self.get(name)
        if member is None:
            member = self[name] = Member(Entry(name), self.settings.rd, watched=name in self._watched)
        if not (member.rated or member.lapsed):
            self._start(member, in_file if self.settings.file_ratings else None)
        return member

    def _start(self, member: Member, in_file: float | None) -> None:
        system, start = self.settings.system, self.settings.start
        if in_file is not None:
            member.origin, member.rating = "file", round_half_away(in_file) if system.is_whole else in_file
        elif system is not System.FIDE:
            member.origin, member.rating = "start", START if start is None else start
            member.earlier_games = member.earlier_games or 0
        elif start is not None:
            member.origin, member.rating = "start", start
        else:
            return
        member.old, member.rated, member.pooled, member.month = member.rating, True, (), None
