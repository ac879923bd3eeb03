"""The user's corrections, applied on top of what the files say.

A correction is a form field, `fix.KEY.WHAT`. The key comes from the game's content and not from its
place, so it still finds the right game after rows or files are added. Saved work holds these keys:
changing how they are made needs a migration.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from hashlib import blake2b

from elo_core.analysis.records.collection import Records, in_date_order
from elo_core.formats.shogi.openings import ranging_type
from elo_core.model.game import Game, Skipped

PREFIX = "fix."
LEAVE_OUT = "out"
SCORES = {"1": 1.0, "0.5": 0.5, "0": 0.0}
_DIGEST_LENGTH = 10


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=_DIGEST_LENGTH // 2).hexdigest()


def _first_name(game: Game) -> str:
    return game.sides[0].written or game.first


class Corrected:
    """The `records`, after the corrections."""

    def __init__(self, records: Records, fixes: Mapping[str, str]) -> None:
        self.records = self._read = records
        self.changed: list[Game] = []
        self._fixes: dict[str, dict[str, str]] = {}
        for name, value in fixes.items():
            key, _, what = name.partition(".")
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
        for game in (*self._read.games, *(s.game for s in self._read.skipped if s.game)):
            games[_first_name(game)].append(game)
        return games

    def _make_keys(self, name: str) -> None:
        """A key starts with the first player, so that one correction does not cost a key for every game."""
        seen: Counter[str] = Counter()
        for game in self._by_first_name[name]:
            content = [
                [side.written or side.name for side in game.sides],
                game.score,
                str(game.date),
                game.round,
                game.time if game.moves and not game.shogi else game.time[:5],
                game.moves,
            ]
            digest = _digest(json.dumps([*content, [side.rating for side in game.sides]]))
            seen[digest] += 1
            self._keys[id(game)] = f"{_digest(name)}{digest}{seen[digest]}"

    def _apply(self) -> None:
        corrected = {key[:_DIGEST_LENGTH] for key in self._fixes}
        for name in self._by_first_name:
            if _digest(name) in corrected:
                self._make_keys(name)
        games, skipped = [], []
        for game in self._read.games:
            fixes = self._fixes.get(self._keys.get(id(game), ""))
            if fixes and fixes.get("score") == LEAVE_OUT:
                self.changed.append(game)
                skipped.append(Skipped(game.source, "left_out_by_user", game=game))
            else:
                games.append(self._fix(game, fixes) if fixes else game)
        for record in self._read.skipped:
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
        self.records = self._read._replace(games=in_date_order(games), skipped=skipped)

    def _fix(self, game: Game, fixes: Mapping[str, str]) -> Game:
        fixed = game._replace(score=SCORES.get(fixes.get("score", ""), game.score))
        if details := game.shogi:
            first, second = (
                side._replace(opening=fixes.get(f"opening{at}") or side.opening)
                for at, side in enumerate(game.sides)
            )
            game_type = details.game_type
            if (ranging := ranging_type(first.opening, second.opening)) != ranging_type(
                *(s.opening for s in game.sides)
            ):
                game_type = ranging or "other"
            fixed = fixed._replace(
                sides=(first, second), shogi=details._replace(game_type=fixes.get("type") or game_type)
            )
        self._keys[id(fixed)] = self._keys[id(game)]
        self.changed.append(game)
        return fixed
