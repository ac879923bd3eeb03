"""The user's corrections, applied on top of what the files say.

A correction is a form field, `fix.KEY.WHAT`. The key comes from the game's content and not from its
place, so it still finds the right game after rows or files are added. Saved work holds these keys:
changing how they are made needs a migration.
"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from hashlib import blake2b

from elo_core.readers.collection import Collection, in_date_order
from elo_core.readers.game import Game, Skipped
from elo_core.readers.shogi.openings import ranging_type

PREFIX = "fix."
LEAVE_OUT = "out"
SCORES = {"1": 1.0, "0.5": 0.5, "0": 0.0}
_DIGEST_LENGTH = 10


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=_DIGEST_LENGTH // 2).hexdigest()


def _first_name(game: Game) -> str:
    return (game.written_names or game)[0]


class Corrected:
    """A collection's games and skipped records, after the corrections."""

    def __init__(self, collection: Collection, fixes: Mapping[str, str]) -> None:
        self.collection = collection
        self.games = collection.games
        self.skipped = collection.skipped
        self.changed: list[Game] = []
        self._fixes: dict[str, dict[str, str]] = {}
        for name, value in fixes.items():
            key, _, what = name.removeprefix(PREFIX).partition(".")
            self._fixes.setdefault(key, {})[what] = value
        self._keys: dict[int, str] = {}
        if fixes:
            self._apply()

    def field(self, game: Game, what: str) -> str:
        """The form field that corrects this game."""
        if id(game) not in self._keys:
            self._make_keys(_first_name(game))
        return f"{PREFIX}{self._keys[id(game)]}.{what}"

    @cached_property
    def _by_first_name(self) -> dict[str, list[Game]]:
        games = defaultdict(list)
        for game in (*self.collection.games, *(s.game for s in self.collection.skipped if s.game)):
            games[_first_name(game)].append(game)
        return games

    def _make_keys(self, name: str) -> None:
        """A key starts with the first player, so that one correction does not cost a key for every game."""
        seen: Counter[str] = Counter()
        for game in self._by_first_name[name]:
            content = [
                game.written_names or game[:2],
                game.score,
                str(game.date),
                game.round,
                game.time,
                game.moves,
            ]
            digest = _digest(json.dumps([*content, game[4:6]]))
            seen[digest] += 1
            self._keys[id(game)] = f"{_digest(name)}{digest}{seen[digest]}"

    def _apply(self) -> None:
        corrected = {key[:_DIGEST_LENGTH] for key in self._fixes}
        for name in self._by_first_name:
            if _digest(name) in corrected:
                self._make_keys(name)
        games, skipped = [], []
        for game in self.collection.games:
            fixes = self._fixes.get(self._keys.get(id(game), ""))
            if fixes and fixes.get("score") == LEAVE_OUT:
                self.changed.append(game)
                skipped.append(Skipped(game.source, "left_out_by_user", game=game))
            else:
                games.append(self._fix(game, fixes) if fixes else game)
        for record in self.collection.skipped:
            fixes = self._fixes.get(self._keys.get(id(record.game), ""), {})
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
        self.changed.append(game)
        return fixed
