"""The user's corrections, applied on top of what the files say. A page keeps each as `fix.KEY.WHAT`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from elo_core.analysis.records.collection import Records
from elo_core.analysis.records.keys import Keys
from elo_core.analysis.records.order import in_order
from elo_core.formats.shogi.openings import ranging_type
from elo_core.model.errors import InputError
from elo_core.model.game import Game, Skipped

PREFIX = "fix."
LEAVE_OUT = "out"
SCORES = {"1": 1.0, "0.5": 0.5, "0": 0.0}

Changes = Mapping[str, str]
"""By what they change: `score`, `type`, or `opening`, `strategies` or `castles` with the side, 0 or 1."""


class Corrected:
    """The `records`, after the corrections. `made` has the game that each field of `fixes` found."""

    def __init__(
        self, records: Records, fixes: Mapping[str, str], by_place: Mapping[str, Changes] = {}
    ) -> None:
        self.records = self._read = records
        self.keys = Keys(self._games)
        self.made: dict[str, Game] = {}
        changes: dict[int, dict[str, str]] = defaultdict(dict)
        found = self.keys.find(name.partition(".")[0] for name in fixes) if fixes else {}
        for name in sorted(fixes, key=lambda name: name.startswith("g")):  # those of version 1 give way
            key, _dot, what = name.partition(".")
            if game := found.get(key):
                self.made[name], changes[id(game)][what] = game, fixes[name]
        for where, its_changes in by_place.items():
            changes[id(self._game_at(where))].update(its_changes)
        self._rescored = (
            {
                (game.file, game.line, game.round)
                for game in self._games()
                if "score" in changes.get(id(game), ())
            }
            if changes
            else set()
        )
        if changes:
            self._apply(changes)

    def field(self, game: Game, what: str) -> str:
        """The form field that corrects this game."""
        return f"{PREFIX}{self.keys.of(game)}.{what}"

    def is_rescored(self, game: Game) -> bool:
        return bool(self._rescored) and (game.file, game.line, game.round) in self._rescored

    def _games(self) -> Iterator[Game]:
        yield from self._read.games
        yield from (record.game for record in self._read.skipped if record.game)

    def _game_at(self, where: str) -> Game:
        """A place as the output gives it, without its folders if that is clear. `#3` after it picks a round."""
        found = [
            g
            for g in self._games()
            if any(f"/{name}".endswith(f"/{where}") for name in (g.source, f"{g.source}#{g.round}"))
        ]
        if len(found) != 1:
            raise InputError("several_games_there" if found else "no_game_there", value=where)
        return found[0]

    def _apply(self, changes: Mapping[int, Changes]) -> None:
        games, skipped, returning = [], [], []
        for game in self._read.games:
            if changes.get(id(game), {}).get("score") == LEAVE_OUT:
                skipped.append(Skipped(game.source, "left_out_by_user", game=game))
            else:
                games.append(_fixed(game, changes[id(game)]) if id(game) in changes else game)
        picked = {r.source for r in self._read.skipped if changes.get(id(r.game), {}).get("score") in SCORES}
        for record in self._read.skipped:
            if record.game and changes.get(id(record.game), {}).get("score") in SCORES:
                returning.append(_fixed(record.game, changes[id(record.game)]))
            elif record.code == "conflict" and record.values["other"] in picked:
                skipped.append(Skipped(record.source, "duplicate", record.values, record.game))
            else:
                skipped.append(record)
        for game in returning:  # back in the place that it would have had among its file's games
            place = game.file, game.line or 0
            later = (
                n
                for n, other in enumerate(games)
                if other.date == game.date and (other.file, other.line or 0) > place
            )
            games.insert(next(later, len(games)), game)
        self.records = self._read._replace(games=in_order(games) if returning else games, skipped=skipped)


def _listed(change: str | None, read: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key for key in change.split(",") if key != "-") if change else read


def _fixed(game: Game, changes: Changes) -> Game:
    fixed = game._replace(score=SCORES.get(changes.get("score", ""), game.score))
    if not game.shogi:
        return fixed
    first, second = (
        side._replace(
            opening=changes.get(f"opening{at}") or side.opening,
            strategies=_listed(changes.get(f"strategies{at}"), side.strategies),
            castles=_listed(changes.get(f"castles{at}"), side.castles),
        )
        for at, side in enumerate(game.sides)
    )
    game_type = game.shogi.game_type
    if (ranging := ranging_type(first.opening, second.opening)) != ranging_type(
        *(s.opening for s in game.sides)
    ):
        game_type = ranging or "other"
    return fixed._replace(
        sides=(first, second), shogi=game.shogi._replace(game_type=changes.get("type") or game_type)
    )
