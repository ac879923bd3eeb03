"""Finds the games that are in more than one file.

A duplicate is a record in another file with the same players, date and result and, where both
have them, the same round, start time and moves. Two records in one file are two games.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby, product
from operator import attrgetter
from typing import NamedTuple

from elo_core.formats.pgn import bare_moves
from elo_core.model.game import Game, Skipped

_ANY = "\0"


class Sifted(NamedTuple):
    """`doubts` pair a game with a kept one that it may repeat."""

    games: list[Game]
    copies: list[Skipped]
    doubts: list[tuple[Game, Game]]


def sift(games: list[Game]) -> Sifted:
    """Keeps the first of each set of copies, in the order given."""
    files = [list(file) for _, file in groupby(games, attrgetter("file"))]
    if len(files) < 2:
        return Sifted(games, [], [])
    file_of = [number for number, file in enumerate(files) for _ in file]
    alike: dict[object, list[int]] = defaultdict(list)
    for at, game in enumerate(games):
        alike[game.first, game.second, game.score, game.date].append(at)

    @cache
    def hold_the_same_games(one: int, other: int) -> bool:
        pairs = zip(files[one], files[other], strict=True)
        return len(files[one]) == len(files[other]) > 2 and all(
            (a.sides, a.score, a.date) == (b.sides, b.score, b.date) for a, b in pairs
        )

    copies, doubts = {}, []
    for group in alike.values():
        if file_of[group[0]] == file_of[group[-1]]:
            continue
        for later, earlier in _match(games, [list(part) for _, part in groupby(group, file_of.__getitem__)]):
            one, other = games[later], games[earlier]
            if (
                one.date
                or hold_the_same_games(file_of[later], file_of[earlier])
                or (_moves(one) and _moves(other))
            ):
                copies[later] = earlier
            else:
                doubts.append((one, other))  # with no date, it may as well be another week's game
    for later, earlier in copies.items():
        # A user's own row carries their corrections, so it stands for both.
        if (details := games[later].shogi) and details.owner is not None:
            games[later], games[earlier] = games[earlier], games[later]
    kept = [at for at in range(len(games)) if at not in copies]
    doubts += _differently_dated((games[at], file_of[at]) for at in kept)
    doubts += _differently_ended((games[at], file_of[at]) for at in kept)
    repeats = [
        Skipped(games[a].source, "duplicate", {"other": games[b].source}, games[a])
        for a, b in sorted(copies.items())
    ]
    return Sifted([games[at] for at in kept], repeats, doubts)


def _match(games: Sequence[Game], by_file: list[list[int]]) -> Iterable[tuple[int, int]]:
    """Pairs each record with at most one from an earlier file, by look-up and not by comparing all pairs."""
    # An earlier game is filed under every way of asking for it: each detail as it is, or "any".
    earlier: dict[tuple[str, ...], list[int]] = defaultdict(list)
    moves_differ = len({games[at].moves for file in by_file for at in file}) > 1
    for file in by_file:
        taken: set[int] = set()
        passed: dict[tuple[str, ...], int] = defaultdict(int)
        new = []
        for at in file:
            game = games[at]
            details = _round(game), game.time[:5], _moves(game) if moves_differ else ""
            for key in product(*((detail, "") if detail else (_ANY,) for detail in details)):
                candidates = earlier.get(key, ())
                while passed[key] < len(candidates) and candidates[passed[key]] in taken:
                    passed[key] += 1
                if passed[key] < len(candidates):
                    taken.add(candidates[passed[key]])
                    yield at, candidates[passed[key]]
                    break
            else:
                new.append((at, details))
        for at, details in new:
            for key in product(*((detail, _ANY) for detail in details)):
                earlier[key].append(at)


def _moves(game: Game) -> str:
    return game.moves if game.shogi else bare_moves(game.moves)


def _round(game: Game) -> str:
    """Round 3 is also written 03, R3 and, with its board, 3.12."""
    number = re.search("[0-9]+", game.round)
    return number[0].lstrip("0") if number else ""


def _differently_dated(games: Iterable[tuple[Game, int]]) -> Iterable[tuple[Game, Game]]:
    """The same round or moves in two files, with dates that are close or missing."""
    last: dict[object, tuple[Game, int]] = {}
    for game, file in games:
        if mark := (game.moves if game.shogi else game.round and _round(game)):
            other, other_file = last.setdefault((game.first, game.second, game.score, mark), (game, file))
            close = not (game.date and other.date) or abs((game.date - other.date).days) <= 14
            if other_file != file and game.date != other.date and close:
                yield game, other


def _differently_ended(games: Iterable[tuple[Game, int]]) -> Iterable[tuple[Game, Game]]:
    """The same pairing in two files with two results, as when one file is a corrected copy of the other."""
    first: dict[object, tuple[Game, int]] = {}
    for game, file in games:
        if game.date and not game.time and not game.shogi:
            other, other_file = first.setdefault(
                (game.first, game.second, game.date, game.round), (game, file)
            )
            if other_file != file and game.score != other.score:
                yield game, other
