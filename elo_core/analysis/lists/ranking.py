"""From games and a roster to a ranked list, with an account of what was assumed and left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from elo_core.analysis.lists import by_game
from elo_core.analysis.lists.members import START, K, Member, Register, Settings, System
from elo_core.readers.game import Game, Skipped
from elo_core.readers.names import is_anonymous
from elo_core.readers.sheets.roster import Entry
from elo_core.rules import glicko2, performance
from elo_core.rules.fide.k_factor import ESTABLISHED_GAMES
from elo_core.rules.working import Note


class Standing(NamedTuple):
    """A line of the list. Equal ratings share a rank; a player with no rating has none."""

    rank: int | None
    name: str
    old_rating: float | None
    new_rating: float | None
    change: float | None
    games: int
    score: float
    performance: int | None
    provisional: bool


class RatingList(NamedTuple):
    """`rated` counts the games used. `members` holds what the next period needs."""

    players: Sequence[Standing]
    rated: int
    skipped: Sequence[Skipped]
    notes: Sequence[Note]
    settings: Settings
    members: Mapping[str, Member]


def make_list(
    games: Sequence[Game], settings: Settings, roster: Mapping[str, Entry] = {}, watched: Container[str] = ()
) -> RatingList:
    """Only the `watched` players' turns are kept, for their statements."""
    register = Register(settings, roster, watched)
    games, skipped = _between_two_people(games)
    if settings.system is System.FIDE:
        from elo_core.analysis.lists import by_month

        unrated, notes = by_month.replay(games, register)
    else:
        for member in register.values():  # FIDE's floor means nothing here
            member.rated, member.lapsed = member.new is not None, False
        unrated, notes = by_game.replay(games, register), _game_notes(games, register)
    return RatingList(
        _standings(register),
        len(games) - len(unrated),
        [*skipped, *unrated],
        [*_start_notes(register), *notes],
        settings,
        register,
    )


def _between_two_people(games: Sequence[Game]) -> tuple[Sequence[Game], list[Skipped]]:
    nameless = set(filter(is_anonymous, {game.first for game in games} | {game.second for game in games}))
    odd = {id(g): g for g in games if g.first == g.second or g.first in nameless or g.second in nameless}
    skipped = [
        Skipped(g.source, "anonymous" if nameless.intersection(g[:2]) else "same_player")
        for g in odd.values()
    ]
    return [game for game in games if id(game) not in odd] if odd else games, skipped


def _standings(register: Register) -> list[Standing]:
    system = register.settings.system
    measure = performance.fide_performance if system is System.FIDE else performance.linear_or_fide
    standings: list[Standing] = []
    for place, member in enumerate(
        sorted(register.values(), key=lambda m: (not m.rated, -m.rating, m.name)), 1
    ):
        old, new, games, total = member.old, member.new, member.games, member.total_games
        rank = standings[-1].rank if standings and standings[-1].new_rating == new else place
        if system is System.GLICKO2:
            provisional = member.rd >= glicko2.PROVISIONAL_DEVIATION
        else:
            provisional = total is not None and total < ESTABLISHED_GAMES
        standings.append(
            Standing(
                rank if member.rated else None,
                member.name,
                old,
                new,
                None if old is None or new is None else new - old,
                games,
                member.score,
                measure(member.opposition / games, member.score, games) if games else None,
                provisional and member.rated,
            )
        )
    return standings


def _start_notes(register: Register) -> list[Note]:
    start = START if register.settings.start is None else register.settings.start
    origins = Counter(member.origin for member in register.values())
    return [
        Note(f"list_from_{origin}", {"count": count, "start": start}) for origin, count in origins.items()
    ]


def _game_notes(games: Sequence[Game], register: Register) -> list[Note]:
    settings, notes = register.settings, []
    if settings.system is System.CLASSIC and not settings.k and not all(m.k for m in register.values()):
        notes.append(Note("list_default_k", {"k": K}))
    if settings.system is System.GLICKO2:
        notes.append(
            Note("list_glicko2", {"rd": settings.rd, "volatility": glicko2.VOLATILITY, "tau": settings.tau})
        )
    if settings.system is System.SHOGI:
        notes += [Note("assumed_shogi_draw")] * any(game.score == 0.5 for game in games)
        notes += [Note("assumed_handicap_amaren")] * any(bool(g.shogi and g.shogi.handicap) for g in games)
    if (
        any(member.origin == "file" for member in register.values())
        and len({game.site for game in games}) > 1
    ):
        notes.append(Note("list_mixed_sites"))
    return notes
