"""A key for each game, by which corrections and exports find it again.

It comes from the game's content and not from its place, so it holds after rows or files are added. It leaves out
what the user can change: the order of day and month, and merged names. Saved work and exports hold these keys:
changing how they are made needs a migration.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from hashlib import blake2b
from itertools import product

from elo_core.model.game import Game

_NAME_DIGITS = 10


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=_NAME_DIGITS // 2).hexdigest()


def _written(game: Game) -> list[str]:
    return [side.written or side.name for side in game.sides]


def _identity(game: Game) -> Hashable:
    return game.file, game.line, game.round, game.moves, *_written(game)


class Keys:
    """A key starts with the first player, so that one correction does not cost a key for every game."""

    def __init__(self, games: Callable[[], Iterable[Game]]) -> None:
        self._games = games
        self._keys: dict[Hashable, str] = {}

    def of(self, game: Game) -> str:
        if _identity(game) not in self._keys:
            self._make(self._by_name[_written(game)[0]])
        return self._keys[_identity(game)]

    def find(self, keys: Iterable[str]) -> dict[str, Game]:
        """The games that have these keys, of this version or of version 1."""
        wanted = set(keys)
        found: dict[str, Game] = {}
        starts = {key.removeprefix("g")[:_NAME_DIGITS] for key in wanted}
        for name, games in self._by_name.items():
            if _digest(name) in starts or any(game.about.key for game in games):
                for key, game in [*_version_1(name, games), *((self.of(game), game) for game in games)]:
                    if key in wanted:
                        found.setdefault(key, game)
        return found

    @cached_property
    def _by_name(self) -> dict[str, list[Game]]:
        games = defaultdict(list)
        for game in self._games():
            games[_written(game)[0]].append(game)
        return games

    def _make(self, games: Iterable[Game]) -> None:
        seen: Counter[str] = Counter()
        for game in sorted(games, key=lambda game: (game.file, game.line or 0)):
            day = game.date and sorted([game.date.year % 100, game.date.month, game.date.day])
            typed = [] if game.moves else [(side.opening, side.rank) for side in game.sides]
            content = [_written(game), game.score, day, game.round, game.time, game.moves, typed]
            key = (
                game.about.key
                or f"g{_digest(_written(game)[0])}{_digest(json.dumps([*content, _ratings(game)]))}"
            )
            seen[key] += 1
            self._keys[_identity(game)] = key if game.about.key and seen[key] == 1 else f"{key}{seen[key]}"


def _ratings(game: Game) -> list[float | None]:
    return [side.rating for side in game.sides]


def _version_1(name: str, games: Iterable[Game]) -> Iterator[tuple[str, Game]]:
    """Version 1 may have missed a date, round, time or rating that is read today, so each is tried both ways."""
    seen: Counter[str] = Counter()
    for game in games:
        ways = product(
            {str(game.date), "None"},
            {game.round, ""},
            {game.time, game.time[:5], ""},
            {game.first_rating, None},
            {game.second_rating, None},
        )
        fullest_first = sorted(ways, key=lambda way: sum(part in ("None", "", None) for part in way))
        for day, round_, time, *ratings in fullest_first:
            digest = _digest(json.dumps([_written(game), game.score, day, round_, time, game.moves, ratings]))
            seen[digest] += 1
            yield f"{_digest(name)}{digest}{seen[digest]}", game
