"""The players on a list, where each starts from, and what is kept about them during a replay."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple, Protocol

from elo_core.model.game import Game, Side
from elo_core.model.pairing import RatedGame
from elo_core.model.player import Player
from elo_core.model.working import Explained


class Worked(Explained, Protocol):
    @property
    def games(self) -> Sequence[RatedGame]: ...


class Turn(NamedTuple):
    """One update of a rating: a game, an event or a month. `explain` works it out again, with its steps."""

    games: Sequence[Game]
    rating: float | None
    explain: Callable[[], Worked]
    has_change: bool = True


class Member:
    """`rating` means nothing unless `rated` or `lapsed`. `games`, `score` and `opposition` cover this replay only."""

    __slots__ = (
        "aliases", "born", "earlier_games", "games", "id", "k", "lapsed", "name", "old", "opposition", "origin",
        "peak", "rated", "rating", "score", "turns",
    )  # fmt: skip

    def __init__(self, player: Player) -> None:
        self.name, self.k, self.born, self.peak = player.name, player.k, player.born, player.peak
        self.id, self.aliases, self.old = player.id, player.aliases, player.rating
        self.rating: float = player.rating or 0
        self.rated, self.lapsed = player.rating is not None, False
        self.origin = "roster" if self.rated else "unrated"
        self.earlier_games = player.games
        self.games = 0
        self.score = self.opposition = 0.0
        self.turns: list[Turn] | None = None

    @property
    def new(self) -> float | None:
        return self.rating if self.rated or self.lapsed else None

    @property
    def total_games(self) -> int | None:
        """None for an established player whose earlier games nobody counted."""
        return None if self.earlier_games is None else self.earlier_games + self.games

    def begin(self, rating: float, origin: str) -> None:
        self.old = self.rating = rating
        self.rated, self.origin = True, origin


class Register[M: Member](dict[str, M]):
    """Members by name. Only the `watched` ones keep their turns, for their statements."""

    def __init__(
        self,
        make: Callable[[Player], M],
        begin: Callable[[M, Side], None],
        roster: Iterable[Player],
        watched: Container[str],
    ) -> None:
        self._make, self._begin, self._watched = make, begin, watched
        for player in roster:
            self._add(player)

    def admit(self, side: Side) -> M:
        """The member, with a rating if there is any to start from."""
        member = self.get(side.name) or self._add(Player(side.name))
        if not (member.rated or member.lapsed):
            self._begin(member, side)
        return member

    def _add(self, player: Player) -> M:
        member = self[player.name] = self._make(player)
        member.turns = [] if player.name in self._watched else None
        return member
