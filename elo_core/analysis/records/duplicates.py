"""Finds the games that are in more than one file or sheet. Two records in one are two games.

A copy has the same players, date and result and, where both have them, the same colours, round, start time and
moves. If only the result differs, neither counts until the user picks, unless one is our own export.
Where dates are missing or a little apart, one game proves nothing, so whole files are compared.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from elo_core.analysis.records.order import round_number
from elo_core.formats.doubt import Doubt, words
from elo_core.formats.pgn import bare_moves
from elo_core.model.game import CHESS, Game, Skipped

NEAR_DAYS = 14
FEWEST_IN_A_RUN = 3
SUSPICIOUS_SHARE = 0.75
_TRIED = 50
_TELLING_PLIES = 20

Fits = Callable[[Game, Game], bool]


class Sifter:
    """`units` has each game's file or sheet. Raises a `Doubt` where two of them may hold the same games."""

    def __init__(self, games: Sequence[Game], units: Sequence[str], answers: Mapping[str, str]) -> None:
        self._games, self._units, self._answers = list(games), units, answers
        self._gone: dict[int, Skipped] = {}
        self._also_in: dict[int, set[str]] = defaultdict(set)

    def sift(self) -> tuple[list[Game], list[Skipped]]:
        """Keeps the first of each set of copies, in the order given."""
        games = self._games
        if len(set(self._units)) > 1:
            files_on = Counter(
                day for day, _ in set(zip((game.date for game in games), self._units, strict=True))
            )
            shared = [
                at for at, game in enumerate(games) if files_on[game.date] > 1 and (game.date or game.moves)
            ]
            self._match(shared, lambda game: (_pairing(game), game.date), _is_same)
            self._match(
                self._left(_has_telling_moves),
                lambda game: (_pairing(game), game.shogi and game.moves),
                lambda a, c: _is_near(a, c) and _is_same(a, c),
            )
            self._compare_files()
        kept = [game for at, game in enumerate(games) if at not in self._gone] if self._gone else games
        return kept, [self._gone[at] for at in sorted(self._gone)]

    def _left(self, wanted: Callable[[Game], object]) -> list[int]:
        return [at for at, game in enumerate(self._games) if wanted(game) and at not in self._gone]

    def _match(self, places: Sequence[int], key: Callable[[Game], Hashable], fits: Fits) -> None:
        groups = defaultdict(list)
        for at in places:
            groups[key(self._games[at])].append(at)
        for group in groups.values():
            if self._units[group[0]] != self._units[group[-1]]:
                for same_result in (True, False):
                    for later, earlier in self._pairs(
                        [at for at in group if at not in self._gone], fits, same_result
                    ):
                        self._settle(later, earlier)

    def _pairs(self, group: Sequence[int], fits: Fits, same_result: bool) -> Iterator[tuple[int, int]]:
        """Each record goes with one from an earlier file at most. Look-ups keep a long match from taking long."""
        earlier: dict[Hashable, dict[int, None]] = defaultdict(dict)
        unit: str | None = None
        new: list[int] = []
        taken: list[int] = []
        for at in group:
            game = self._games[at]
            if self._units[at] != unit:
                for each in (*new, *taken):
                    for key in _lookups(self._games[each], same_result) if each not in self._gone else ():
                        earlier[key][each] = None
                unit, new, taken = self._units[at], [], []
            tried = (each for key in _lookups(game, same_result) for each in islice(earlier[key], _TRIED))
            own = self._also_in.get(at, set()) | {self._units[at]}
            found = next(
                (e for e in tried if own.isdisjoint(self._also_in.get(e, ())) and fits(game, self._games[e])),
                None,
            )
            if found is None:
                new.append(at)
                continue
            for key in _lookups(self._games[found], same_result):
                del earlier[key][found]
            taken.append(found)
            yield at, found

    def _settle(self, later: int, earlier: int) -> None:
        copy, kept = self._games[later], self._games[earlier]
        self._also_in[earlier].add(self._units[later])
        if _authority(copy) > _authority(kept):  # it carries the user's corrections, so it stands for both
            copy, kept = self._games[later], self._games[earlier] = kept, copy
        if _score(copy) == _score(kept) or _authority(copy) != _authority(kept):
            self._gone[later] = Skipped(copy.source, "duplicate", {"other": kept.source}, copy)
        else:
            self._gone[later] = Skipped(copy.source, "conflict", {"other": kept.source}, copy)
            self._gone[earlier] = Skipped(kept.source, "conflict", {"other": copy.source}, kept)

    def _compare_files(self) -> None:
        undated = not all(game.date for game in self._games) and not all(game.moves for game in self._games)
        files = defaultdict(list)
        for at in self._left(lambda game: undated or (game.round and game.date)):
            files[self._units[at]].append(at)
        seen: dict[Hashable, list[int]] = defaultdict(list)
        for unit, places in files.items():
            votes: Counter[str] = Counter()
            marks = [_signature(self._games[at]) for at in places]
            for at, mark in zip(places, marks, strict=True):
                votes.update(
                    {
                        self._units[e]
                        for e in seen.get(mark, ())[-_TRIED:]
                        if _may_be_same(self._games[at], self._games[e])
                    }
                )
            for other, count in votes.most_common(1):
                if self._hold_the_same_games(unit, other, places, files[other], count):
                    self._match(
                        [at for at in (*files[other], *places) if at not in self._gone],
                        _opponents,
                        _may_be_same,
                    )
            for at, mark in zip(places, marks, strict=True):
                if at not in self._gone:
                    seen[mark].append(at)

    def _hold_the_same_games(
        self, unit: str, other: str, places: Sequence[int], earlier: Sequence[int], votes: int
    ) -> bool:
        if votes < min(FEWEST_IN_A_RUN, SUSPICIOUS_SHARE * min(len(places), len(earlier))):
            return False
        own, theirs = ([_signature(self._games[at]) for at in each] for each in (places, earlier))
        size = min(len(own), len(theirs))
        is_export = any(self._games[each[0]].about.exported for each in (places, earlier))
        if (
            size >= FEWEST_IN_A_RUN
            and votes >= size
            and (own[:size] == theirs[:size] or own[-size:] == theirs[-size:])
        ):
            return True  # one has grown out of the other
        common = min(votes, (Counter(own) & Counter(theirs)).total())
        overlaps = any(theirs[-count:] == own[:count] for count in range(FEWEST_IN_A_RUN, min(size, 500) + 1))
        if common < SUSPICIOUS_SHARE * size and not overlaps:
            return False
        doubt = Doubt(
            unit, "settle.repeats", "doubt_repeats", words("same", "different"), count=common, other=other
        )
        return is_export or doubt.answer(self._answers) == "same"


def _authority(game: Game) -> str:
    """An export says when it was made, in a way that sorts."""
    return game.about.exported


def _pairing(game: Game) -> tuple[str, ...]:
    one, other = game.names
    return (one, other) if one <= other else (other, one)


def _score(game: Game) -> float:
    """That of the pairing's first name."""
    return game.score if game.first <= game.second else 1 - game.score


def _opponents(game: Game) -> Hashable:
    """Rows with no names are known by what else they say."""
    return (
        _pairing(game)
        if all(game.names)
        else frozenset((side.name, side.rating, side.rank) for side in game.sides)
    )


def _signature(game: Game) -> Hashable:
    return _opponents(game), _score(game)


def _lookups(game: Game, same_result: bool) -> tuple[Hashable, Hashable]:
    score = _score(game) if same_result else None
    return (score, round_number(game.round), game.time[:5], game.moves), score


def _is_same(one: Game, other: Game) -> bool:
    """Nothing that both records give differs."""
    if one.about.sides_known and other.about.sides_known and one.first != other.first:
        return False
    details = (
        (round_number(one.round), round_number(other.round)),
        (one.time[:5], other.time[:5]) if one.date == other.date else ("", ""),
        (one.about.kind, other.about.kind),
    )
    if any(a and c and a != c for a, c in details):
        return False
    if one.moves == other.moves or not (one.moves and other.moves):
        return True
    moves = _moves(one), _moves(other)
    return moves[0] == moves[1] or not all(moves)


def _is_near(one: Game, other: Game) -> bool:
    """A record with a start time has the game's own date, give or take a time zone."""
    days = 1 if one.time and other.time else NEAR_DAYS
    return not (one.date and other.date) or abs((one.date - other.date).days) <= days


def _may_be_same(one: Game, other: Game) -> bool:
    """With two dates, as a report's first day and a game's own, it takes the same round."""
    if (
        one.date
        and other.date
        and not (one.date != other.date and _is_near(one, other) and round_number(one.round) and other.round)
    ):
        return False
    return _is_same(one, other)


def _has_telling_moves(game: Game) -> bool:
    return (game.shogi.plies or 0) >= _TELLING_PLIES if game.shogi else len(game.moves) > 5 * _TELLING_PLIES


def _moves(game: Game) -> str:
    return _bare(game.moves) if game.about.kind == CHESS else game.moves


_bare = lru_cache(maxsize=256)(bare_moves)
