"""The rating, updated after each game."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from elo_core.model.pairing import DRAW, WIN, LeftOut, Pairing, RatedGame, Rows, Status, game_rows
from elo_core.model.rounding import divide_half_away
from elo_core.model.working import Note, Source, Step
from elo_core.systems.shogi.rules import ranks

SPREAD, DIVISOR = 400, 25
SMALLEST, LARGEST = 1, 31
SETTLED_GAMES = 30

# Club 24's additions
PROVISIONAL_GAMES = 24
BOTTOM, TOP = 200, 2800
WIDE_GAP_RATING = 2600


class ShogiEdition(StrEnum):
    CLASSIC = "classic"
    CLUB24 = "club24"


class ShogiResult(NamedTuple):
    """`break_even` is the win rate that holds the rating against these opponents."""

    rating: int
    new_rating: int
    change: int
    score: float
    break_even: float | None
    standing: ranks.RankHeld
    provisional: bool
    games: tuple[RatedGame, ...]
    left_out: tuple[LeftOut, ...]
    steps: tuple[Step, ...]
    notes: tuple[Note, ...]

    def rows(self) -> Rows:
        return game_rows(self.games)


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


def _rate_game(
    rating: int, pairing: Pairing, handicap: int, edition: ShogiEdition, career_game: int | None, number: int
) -> tuple[RatedGame, list[Step], Note | None]:
    """With what had to be assumed. `career_game` counts this game too; None means an established player."""
    gap, score = int(pairing.opponent) - rating - handicap, pairing.score
    values: dict[str, object] = {"rating": rating, "opponent": pairing.opponent, "gap": gap}
    values |= {
        "actual": gap + handicap,
        "handicap": abs(handicap),
        "career_game": career_game,
        "bottom": BOTTOM,
    }
    club24, steps = edition is ShogiEdition.CLUB24, []

    def step(code: str) -> None:
        steps.append(Step(code, values, Source("shogi_club24" if club24 else "shogi_classic"), number))

    step("shogi_gap_handicap" if handicap else "shogi_gap")
    numerator, divisor, points = _numerator(gap, score), DIVISOR, classic_change(gap, score)
    assumption = None
    if score == DRAW:
        step("shogi_draw")
        assumption = Note("assumed_shogi_draw")
    elif club24 and career_game is not None and career_game <= PROVISIONAL_GAMES and BOTTOM < rating < TOP:
        step("shogi_provisional")
        divisor = career_game + 1
        points = _limited(divide_half_away(numerator, divisor), score, largest=float("inf"))
        assumption = Note("assumed_provisional_tie") if 2 * (numerator % divisor) == divisor else None
    else:
        step("shogi_formula")
    if score != DRAW and points != divide_half_away(numerator, divisor):
        step("shogi_limited")
    if club24 and rating <= BOTTOM and points < 0:
        step("shogi_halved")
        assumption = Note("assumed_odd_half") if points % 2 else None
        points = divide_half_away(points, 2)
    if rating + points < 0:
        step("shogi_zero")
        points = -rating
    step("shogi_update")
    values |= {"sign": "+" if score == WIN else "−", "spread": SPREAD, "divisor": divisor}
    values |= {"exact": numerator / divisor, "change": points, "new_rating": rating + points}
    return RatedGame(number, pairing.opponent, score, break_even(gap), points), steps, assumption


def rate_games(
    rating: int,
    pairings: Sequence[Pairing],
    *,
    edition: ShogiEdition = ShogiEdition.CLASSIC,
    games_played: int | None = None,
    handicaps: Sequence[int] = (),
) -> ShogiResult:
    """`handicaps` has each game's handicap in points: positive if received, negative if given."""
    current = rating
    games: list[RatedGame] = []
    left_out, steps, notes = [], [], []
    for number, pairing in enumerate(pairings, 1):
        handicap = handicaps[number - 1] if handicaps else 0
        if unrated := _left_out(number, current, pairing, handicap, edition):
            left_out.append(unrated)
            continue
        career_game = None if games_played is None else games_played + len(games) + 1
        game, its_steps, assumption = _rate_game(current, pairing, handicap, edition, career_game, number)
        games.append(game)
        steps += its_steps
        if assumption and assumption not in notes:
            notes.append(assumption)
        current += int(game.exact_change)

    settled = PROVISIONAL_GAMES if edition is ShogiEdition.CLUB24 else SETTLED_GAMES
    provisional = games_played is not None and games_played + len(games) < settled
    if provisional or (games_played is None and edition is ShogiEdition.CLUB24):
        notes.append(Note("provisional" if provisional else "assumed_settled", {"games": settled}))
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


def _left_out(
    number: int, rating: int, pairing: Pairing, handicap: int, edition: ShogiEdition
) -> LeftOut | None:
    if pairing.status is not Status.PLAYED:
        return LeftOut.unplayed(number, pairing)
    if edition is ShogiEdition.CLUB24:
        if handicap:
            return LeftOut(number, "handicap")
        if max(rating, pairing.opponent) >= WIDE_GAP_RATING and abs(rating - pairing.opponent) > SPREAD:
            return LeftOut(number, "club24_gap")
    return None
