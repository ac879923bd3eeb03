"""The rating, updated after each game."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from elo_core.rules.pairing import DRAW, WIN, LeftOut, Pairing, RatedGame, Status
from elo_core.rules.rounding import divide_half_away
from elo_core.rules.shogi import ranks
from elo_core.rules.working import Note, Source, Step

SPREAD, DIVISOR = 400, 25
SMALLEST, LARGEST = 1, 31
SETTLED_GAMES = 30

# Club 24's additions
PROVISIONAL_GAMES = 24
BOTTOM, TOP = 200, 2800
WIDE_GAP_RATING = 2600


class Edition(StrEnum):
    CLASSIC = "classic"
    CLUB24 = "club24"


class Change(NamedTuple):
    """One game's change, with what its working needs."""

    points: int
    numerator: int
    divisor: int
    codes: tuple[str, ...]
    assumption: str | None = None


class ShogiResult(NamedTuple):
    """`break_even` is the win rate that holds the rating against these opponents."""

    rating: int
    new_rating: int
    change: int
    score: float
    break_even: float | None
    standing: ranks.Standing
    provisional: bool
    games: tuple[RatedGame, ...]
    left_out: tuple[LeftOut, ...]
    steps: tuple[Step, ...]
    notes: tuple[Note, ...]


def _numerator(gap: int, score: float) -> int:
    return gap + SPREAD if score == WIN else gap - SPREAD


def _limited(points: int, score: float, largest: float = LARGEST) -> int:
    sign = 1 if score == WIN else -1
    return sign * int(max(SMALLEST, min(largest, sign * points)))


def classic_change(gap: int, score: float) -> int:
    """`gap` is the opponent's rating minus the player's. A draw changes nothing."""
    return 0 if score == DRAW else _limited(divide_half_away(_numerator(gap, score), DIVISOR), score)


def break_even(gap: float) -> float:
    """The win rate at which the unlimited formula neither gains nor loses."""
    return max(0.0, min(1.0, 0.5 - gap / (2 * SPREAD)))


def game_change(
    rating: int, gap: int, score: float, edition: Edition, career_game: int | None = None
) -> Change:
    """`career_game` counts this game too; None means an established player."""
    if score == DRAW:
        return Change(0, 0, DIVISOR, ("shogi_draw",), "assumed_shogi_draw")
    numerator = _numerator(gap, score)
    club24 = edition is Edition.CLUB24
    if club24 and career_game is not None and career_game <= PROVISIONAL_GAMES and BOTTOM < rating < TOP:
        divisor, codes = career_game + 1, ["shogi_provisional"]
        points = _limited(divide_half_away(numerator, divisor), score, largest=float("inf"))
    else:
        divisor, codes, points = DIVISOR, ["shogi_formula"], classic_change(gap, score)
    assumption = "assumed_provisional_tie" if 2 * (numerator % divisor) == divisor else None
    if points != divide_half_away(numerator, divisor):
        codes.append("shogi_limited")
    if club24 and rating <= BOTTOM and points < 0:
        assumption = "assumed_odd_half" if points % 2 else None
        points = divide_half_away(points, 2)
        codes.append("shogi_halved")
    if club24 and rating + points < 0:
        points = -rating
        codes.append("shogi_zero")
    return Change(points, numerator, divisor, tuple(codes), assumption)


def rate_games(
    rating: int,
    pairings: Sequence[Pairing],
    *,
    edition: Edition = Edition.CLASSIC,
    games_played: int | None = None,
    handicaps: Sequence[int] = (),
) -> ShogiResult:
    """`handicaps` has each game's handicap in points: positive if received, negative if given."""
    source = Source(f"shogi_{edition}")
    current = rating
    games: list[RatedGame] = []
    left_out, steps, assumptions = [], [], []
    for number, pairing in enumerate(pairings, 1):
        handicap = handicaps[number - 1] if handicaps else 0
        if reason := _why_left_out(current, pairing, handicap, edition):
            left_out.append(LeftOut(number, reason))
            continue
        gap = int(pairing.opponent) - current - handicap
        career_game = None if games_played is None else games_played + len(games) + 1
        change = game_change(current, gap, pairing.score, edition, career_game)
        values = {
            "rating": current,
            "opponent": pairing.opponent,
            "gap": gap,
            "actual": gap + handicap,
            "handicap": abs(handicap),
            "sign": "+" if pairing.score == WIN else "−",
            "spread": SPREAD,
            "divisor": change.divisor,
            "exact": change.numerator / change.divisor,
            "career_game": career_game,
            "bottom": BOTTOM,
            "change": change.points,
            "new_rating": current + change.points,
        }
        codes = ["shogi_gap_handicap" if handicap else "shogi_gap", *change.codes, "shogi_update"]
        steps += [Step(code, values, source, number) for code in codes]
        assumptions.append(change.assumption)
        games.append(RatedGame(number, pairing.opponent, pairing.score, break_even(gap), change.points))
        current += change.points

    settled = PROVISIONAL_GAMES if edition is Edition.CLUB24 else SETTLED_GAMES
    provisional = games_played is not None and games_played + len(games) < settled
    if games_played is None and edition is Edition.CLUB24:
        assumptions.append("assumed_settled")
    if provisional:
        assumptions.append("provisional")
    notes = [Note(code, {"games": settled}) for code in dict.fromkeys(assumptions) if code]
    return ShogiResult(
        rating=rating,
        new_rating=current,
        change=current - rating,
        score=sum(game.score for game in games),
        break_even=sum(game.expected_score for game in games) / len(games) if games else None,
        standing=ranks.standing(current),
        provisional=provisional,
        games=tuple(games),
        left_out=tuple(left_out),
        steps=tuple(steps),
        notes=(*(game.note for game in left_out), *notes),
    )


def _why_left_out(rating: int, pairing: Pairing, handicap: int, edition: Edition) -> str | None:
    if pairing.status is not Status.PLAYED:
        return pairing.status.value
    if edition is Edition.CLUB24:
        if handicap:
            return "handicap"
        if max(rating, pairing.opponent) >= WIDE_GAP_RATING and abs(rating - pairing.opponent) > SPREAD:
            return "club24_gap"
    return None
