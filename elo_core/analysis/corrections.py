"""The user's corrections, applied on top of what the files say.

A correction is a form field, `fix.KEY.WHAT`. The key comes from the game's content and not from its
place, so it still finds the right game after rows or files are added.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from hashlib import blake2b

from elo_core.readers.collection import Collection, in_date_order
from elo_core.readers.game import Game, Skipped
from elo_core.readers.shogi.openings import ranging_type

PREFIX = "fix."
LEAVE_OUT = "out"
SCORES = {"1": 1.0, "0.5": 0.5, "0": 0.0}


class Corrected:
    """A collection's games and skipped records, after the corrections."""

    def __init__(self, collection: Collection, fixes: Mapping[str, str]) -> None:
        self.collection = collection
        self.games = collection.games
        self.skipped = collection.skipped
        self.applied = 0
        self._fixes: dict[str, dict[str, str]] = {}
        for name, value in fixes.items():
            key, _, what = name.removeprefix(PREFIX).partition(".")
            self._fixes.setdefault(key, {})[what] = value
        if fixes:
            self._apply()

    def field(self, game: Game, what: str) -> str:
        """The form field that corrects this game."""
        return f"{PREFIX}{self._keys[id(game)]}.{what}"

    @cached_property
    def _keys(self) -> dict[int, str]:
        keys = {}
        seen: Counter[str] = Counter()
        for game in (*self.collection.games, *(s.game for s in self.collection.skipped if s.game)):
            content = repr((game[:6], game.round, game.time, game.moves, game.shogi and game.shogi.openings))
            digest = blake2b(content.encode(), digest_size=6).hexdigest()
            seen[digest] += 1
            keys[id(game)] = f"{digest}{seen[digest]}"
        return keys

    def _apply(self) -> None:
        games, skipped = [], []
        for game in self.collection.games:
            fixes = self._fixes.get(self._keys[id(game)])
            if fixes and fixes.get("score") == LEAVE_OUT:
                self.applied += 1
                skipped.append(Skipped(game.source, "left_out_by_user", game=game))
            else:
                games.append(self._fix(game, fixes) if fixes else game)
        for record in self.collection.skipped:
            fixes = self._fixes.get(self._keys[id(record.game)], {}) if record.game else {}
            if record.game and fixes.get("score") in SCORES:
                # Back in the place that it would have had among its file's games.
                game = self._fix(record.game, fixes)
                place = (game.file, game.line or 0)
                same_day = (n for n, other in enumerate(games) if other.date == game.date)
                games.insert(
                    next((n for n in same_day if (games[n].file, games[n].line or 0) > place), len(games)),
                    game,
                )
            else:
                skipped.append(record)
        self.games, self.skipped = in_date_order(games), skipped

    def _fix(self, game: Game, fixes: Mapping[str, str]) -> Game:
        fixed = game._replace(score=SCORES.get(fixes.get("score", ""), game.score))
        if details := game.shogi:
            first, second = (fixes.get(f"opening{side}") or details.openings[side] for side in (0, 1))
            game_type = details.game_type
            if ranging_type(first, second) != ranging_type(*details.openings):
                game_type = ranging_type(first, second) or "other"
            details = details._replace(openings=(first, second), game_type=fixes.get("type") or game_type)
            fixed = fixed._replace(shogi=details)
        self._keys[id(fixed)] = self._keys[id(game)]
        self.applied += 1
        return fixed
