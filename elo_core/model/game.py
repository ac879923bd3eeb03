"""What every file format produces: games, and the records that gave none."""

import datetime
from collections.abc import Mapping
from typing import Any, NamedTuple

CHESS, SHOGI = "chess", "shogi"


class Side(NamedTuple):
    """One of a game's two players, as its record has them. Unknown text is empty; unknown numbers are None."""

    name: str
    rating: float | None = None
    id: str = ""
    """A federation's number for the player."""
    born: int | None = None
    rank: int | None = None
    opening: str | None = None
    """One of our keys, or the user's own word."""
    written: str | None = None
    """The name in the file, where the player goes by another."""
    unread: str = ""
    """What stood in place of the rating, if it could not be read."""
    title: str = ""
    """A chess title, or "none" where the record shows that there is none."""
    federation: str = ""
    k: int | None = None
    games: int | None = None
    """The games behind a provisional rating."""
    strategies: tuple[str, ...] = ()
    castles: tuple[str, ...] = ()


class ShogiDetails(NamedTuple):
    game_type: str | None = None
    handicap: str | None = None
    """A handicap's key, or "other" for any other unusual start; None for an even game."""
    plies: int | None = None
    owner: int | None = None
    """The side (0 or 1) of the person whose own rows these are."""


class ChessDetails(NamedTuple):
    """PGN's tags as they are written. `set_up` is the position, if it is not the usual one."""

    opening: str
    code: str
    clock: str
    link: str
    first_title: str
    second_title: str
    set_up: str


class About(NamedTuple):
    """What few games have, or all of a file's games share."""

    kind: str = ""
    """Chess or shogi, where the record shows which."""
    sides_known: bool = True
    month: datetime.date | None = None
    """Its first day, for a game whose day is unknown."""
    ends: datetime.date | None = None
    """The event's last day."""
    key: str = ""
    exported: str = ""
    """For a row of our own export: the key of the game that it stands for, and the export's stamp."""
    time_control: str = ""
    rounds: int | None = None
    link: str = ""
    is_card: bool = False
    """Whether the record is one player's own, who is the first side."""


class _GameValues(NamedTuple):
    sides: tuple[Side, Side]
    score: float
    date: datetime.date | None = None
    file: str = ""
    line: int | None = None
    event: str = ""
    round: str = ""
    time: str = ""
    """When it began, as HH:MM or HH:MM:SS."""
    moves: str = ""
    """Enough of the moves to tell two games apart; for PGN, their text as written."""
    site: str = ""
    """The online site whose ratings these are."""
    ending: str | None = None
    """One of mate, resignation, time, foul, draw and other."""
    shogi: ShogiDetails | None = None
    about: About = About()
    chess: ChessDetails | None = None


class Game(_GameValues):
    """The first side is White or sente, and `score` is theirs. A side may be given as just a name."""

    __slots__ = ()

    def __new__(
        cls,
        first: Side | str,
        second: Side | str,
        score: float,
        date: datetime.date | None = None,
        first_rating: float | None = None,
        second_rating: float | None = None,
        *more: Any,
        **named: Any,
    ) -> Game:
        sides = (
            first if isinstance(first, Side) else Side(first, first_rating),
            second if isinstance(second, Side) else Side(second, second_rating),
        )
        return super().__new__(cls, sides, score, date, *more, **named)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, (tuple(self),)

    @property
    def first(self) -> str:
        return self.sides[0].name

    @property
    def second(self) -> str:
        return self.sides[1].name

    @property
    def first_rating(self) -> float | None:
        return self.sides[0].rating

    @property
    def second_rating(self) -> float | None:
        return self.sides[1].rating

    @property
    def names(self) -> tuple[str, str]:
        return self.sides[0].name, self.sides[1].name

    @property
    def when(self) -> datetime.date | None:
        return self.date or self.about.month

    @property
    def source(self) -> str:
        return place(self.file, self.line)

    def seen_from(self, side: int) -> tuple[Side, Side, float]:
        """(the player on this side, the opponent, the player's score)."""
        return self.sides[side], self.sides[1 - side], 1 - self.score if side else self.score


class Skipped(NamedTuple):
    """A record that is left out. `game` is what was read of it, if the user can make it count."""

    source: str
    code: str
    values: Mapping[str, object] = {}
    game: Game | None = None
    names: tuple[str, ...] = ()
    unplayed: Game | None = None
    """A forfeit or a bye as it was scored. A forfeit by both has the `value` 0-0."""

    @classmethod
    def of(cls, game: Game, code: str, **values: object) -> Skipped:
        """A game whose result is not in doubt."""
        return cls(game.source, code, values, names=game.names)

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.names if self.game else self.names

    @property
    def is_game(self) -> bool:
        """Whether a game was played, so that the user could give its result."""
        return self.code not in ("bye", "forfeit", "problem")


Record = Game | Skipped


def place(file: str, line: int | None) -> str:
    return file if line is None else f"{file}:{line}"
