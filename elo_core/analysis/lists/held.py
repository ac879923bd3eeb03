"""The games that an exported list already holds, so that none is rated twice.

Each is a short digest of its players and date, one of its round and time, and its result. No name or date can be
read from it. Undated games are known by their run: how many a period had, and a digest of them in order.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from elo_core.analysis.records.duplicates import FEWEST_IN_A_RUN, SUSPICIOUS_SHARE
from elo_core.analysis.records.order import round_number
from elo_core.formats.doubt import Doubt, words
from elo_core.model.game import Game, Skipped
from elo_core.model.names import name_key

_PAIRING, _LENGTH = 10, 15
_UNKNOWN = "xx"
_CORRECTED = "c"


class Held(NamedTuple):
    """`digests` are by player. `on_last_day` counts the games of `last_day`."""

    digests: Mapping[str, str] = {}
    last_day: str = ""
    on_last_day: int = 0
    runs: Sequence[tuple[int, str]] = ()

    @classmethod
    def of(cls, digests: Mapping[str, str], stamp: Mapping[str, str]) -> Held:
        day, _, count = stamp.get("until", "").partition("/")
        runs = [run.partition("/") for run in stamp.get("runs", "").split()]
        return cls(
            digests,
            day,
            int(count) if count.isdecimal() else 0,
            [(int(n), run) for n, _, run in runs if n.isdecimal()],
        )

    def stamp(self) -> dict[str, str]:
        until = self.last_day and f"{self.last_day}/{self.on_last_day}"
        return {"until": until, "runs": " ".join(f"{count}/{run}" for count, run in self.runs)}

    def plus(self, games: Sequence[Game], is_corrected: Callable[[Game], bool]) -> Held:
        digests = defaultdict(list, {name: [text] for name, text in self.digests.items()})
        for game in games:
            result = _CORRECTED if is_corrected(game) else _result(game, game.names)
            digests[game.first].append(_pairing(game, game.names) + _details(game) + result)
        days = [str(game.date) for game in games if game.date]
        last_day = max([self.last_day, *days])
        undated = [game for game in games if not game.date]
        return Held(
            {name: "".join(parts) for name, parts in digests.items()},
            last_day,
            days.count(last_day) + (self.on_last_day if last_day == self.last_day else 0),
            [*self.runs, (len(undated), _run(undated))] if undated else self.runs,
        )

    def sift(self, games: Sequence[Game], answers: Mapping[str, str]) -> tuple[Sequence[Game], list[Skipped]]:
        """(the new games, the rest). Raises a `Doubt` where a game may as well be a rematch."""
        if not any(self.digests.values()):
            return games, []
        found = self._find(games)
        last = [game for game in games if id(game) in found and str(game.date) == self.last_day]
        is_overlap = any(
            game.date and id(game) in found and str(game.date) != self.last_day for game in games
        )
        if not is_overlap and len(last) < self.on_last_day:
            self._keep_if(found, last, answers, likely=any(found[id(game)] for game in last))
        undated = [game for game in games if not game.date]
        known = self._known_run(undated)
        matched = [game for game in undated if id(game) in found]
        if known >= FEWEST_IN_A_RUN:
            self._keep_if(found, undated[known:], answers, likely=False)
            found |= {id(game): True for game in undated[:known]}
        elif self.runs:
            likely = sum(found[id(game)] for game in matched) >= SUSPICIOUS_SHARE * self.runs[-1][0]
            self._keep_if(found, matched, answers, likely=likely)
        skipped = [
            Skipped(g.source, "held" if found[id(g)] else "held_otherwise", names=g.names)
            for g in games
            if id(g) in found
        ]
        return [game for game in games if id(game) not in found], skipped

    def _keep_if(
        self, found: dict[int, bool], games: Sequence[Game], answers: Mapping[str, str], *, likely: bool
    ) -> None:
        doubt = Doubt(
            "",
            "settle.held",
            "doubt_held",
            words("same", "different"),
            count=len(games),
            other=games[0].source if games else "",
        )
        if not (likely and doubt.answer(answers) == "same"):
            for game in games:
                found.pop(id(game), None)

    def _find(self, games: Sequence[Game]) -> dict[int, bool]:
        """For each game that has a digest, whether the result is the same too."""
        waiting = defaultdict(list)
        for text in self.digests.values():
            for at in range(0, len(text), _LENGTH):
                waiting[text[at : at + _PAIRING]].append(
                    text[at + _PAIRING : at + _LENGTH].ljust(_LENGTH - _PAIRING)
                )
        found: dict[int, bool] = {}
        recent = [game for game in games if not game.date or str(game.date) <= self.last_day]
        for same_result in (True, False):
            for game in recent:
                for names in {
                    game.names,
                    (game.sides[0].written or game.first, game.sides[1].written or game.second),
                }:
                    digests = waiting.get(_pairing(game, names), []) if id(game) not in found else []
                    results = (_result(game, names), _CORRECTED)
                    fitting = (
                        d
                        for d in digests[:500]
                        if _fits(d, _details(game)) and (d[-1] in results or not same_result)
                    )
                    if digest := next(fitting, None):
                        digests.remove(digest)
                        found[id(game)] = same_result
        return found

    def _known_run(self, undated: Sequence[Game]) -> int:
        known = 0
        for count, run in self.runs:
            if _run(undated[known : known + count]) == run:
                known += count
        return known


def _digest(parts: Iterable[object], size: int) -> str:
    return blake2b("\n".join(map(str, parts)).encode(errors="replace"), digest_size=size).hexdigest()


def _pairing(game: Game, names: Sequence[str]) -> str:
    # It starts with a letter, so that no spreadsheet takes it for a number.
    return "g" + _digest([*sorted(map(name_key, names)), game.date], _PAIRING // 2)[1:]


def _details(game: Game) -> str:
    return "".join(
        _digest([part], 1) if part else _UNKNOWN for part in (round_number(game.round), game.time[:5])
    )


def _fits(digest: str, details: str) -> bool:
    return all(_UNKNOWN in (a := digest[at : at + 2], c := details[at : at + 2]) or a == c for at in (0, 2))


def _result(game: Game, names: Sequence[str]) -> str:
    return str(int(2 * (game.score if name_key(names[0]) <= name_key(names[1]) else 1 - game.score)))


def _run(games: Sequence[Game]) -> str:
    return _digest((_pairing(game, game.names) + _result(game, game.names) for game in games), 4)
