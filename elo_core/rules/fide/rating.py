"""The rating change of a rated player. Arithmetic is in whole hundredths until the one rounding."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from elo_core.rules import performance
from elo_core.rules.event import EventResult
from elo_core.rules.fide import tables
from elo_core.rules.fide.editions import Edition
from elo_core.rules.fide.k_factor import PERIOD_LIMIT, KFactor, period_k
from elo_core.rules.pairing import LeftOut, Pairing, RatedGame, split_played
from elo_core.rules.rounding import divide_half_away
from elo_core.rules.working import Note, Step


def gap_is_rated(own: float, opponent: float, edition: Edition) -> bool:
    if edition.unrated_gap is None:
        return True
    gap, rating = edition.unrated_gap
    return abs(own - opponent) < gap or max(own, opponent) <= rating


def counted_differences(own: int, opponents: Sequence[int], edition: Edition) -> list[int]:
    """The rating difference that counts in each game of one event."""
    actual = [own - opponent for opponent in opponents]
    if edition.uncapped_from is not None and own >= edition.uncapped_from:
        return actual
    cap = edition.cap
    if not edition.cap_helps_once:
        return [max(-cap, min(cap, difference)) for difference in actual]
    counted = [max(-cap, difference) for difference in actual]
    if counted and max(counted) > cap:
        counted[counted.index(max(counted))] = cap
    return counted


def change_hundredths(k: int, score: float, expected_hundredths: int) -> int:
    return k * (int(100 * score) - expected_hundredths)


def published_change(hundredths: int) -> int:
    return divide_half_away(hundredths, 100)


def rate_event(
    rating: int, pairings: Iterable[Pairing], k: KFactor, edition: Edition, *, other_games: int = 0
) -> EventResult:
    """One event. `other_games` are the period's other rated games, which count for the 700 rule."""
    played, left_out = _rated_games(rating, pairings, edition)
    period_games = len(played) + other_games
    used_k = period_k(int(k.value), period_games)
    steps = [k.step]
    if used_k != k.value:
        values = {"listed": k.value, "games": period_games, "limit": PERIOD_LIMIT, "k": used_k}
        steps.append(Step("k_period", values, edition.source("k")))

    games, total = [], 0
    differences = counted_differences(rating, [int(game.opponent) for game in played.values()], edition)
    for (number, pairing), counted in zip(played.items(), differences, strict=True):
        expected = tables.expected_hundredths(counted)
        hundredths = change_hundredths(used_k, pairing.score, expected)
        total += hundredths
        game = RatedGame(number, pairing.opponent, pairing.score, expected / 100, hundredths / 100)
        games.append(game)
        steps += _game_steps(rating, game, counted, used_k, edition)

    change = published_change(total)
    if len(games) > 1:
        steps.append(Step("total", {"games": len(games), "change": total / 100}, edition.source("change")))
    totals = {"rating": rating, "exact": total / 100, "change": change, "new_rating": rating + change}
    steps.append(Step("rounding", totals, edition.source("rounding")))
    performances, performance_steps = performance.measure(games)
    notes = [*(game.note for game in left_out), *_notes(rating, rating + change, games, edition), *k.notes]
    return EventResult(
        rating=rating,
        new_rating=rating + change,
        change=change,
        exact_change=total / 100,
        k=used_k,
        score=sum(game.score for game in games),
        expected_score=round(sum(game.expected_score for game in games), 2),
        performance=performances.fide if performances else None,
        performances=performances,
        games=tuple(games),
        left_out=tuple(left_out),
        steps=(*steps, *performance_steps),
        notes=tuple(notes),
    )


def _rated_games(
    rating: int, pairings: Iterable[Pairing], edition: Edition
) -> tuple[dict[int, Pairing], list[LeftOut]]:
    played, left_out = split_played(pairings)
    rated = {n: game for n, game in played.items() if gap_is_rated(rating, game.opponent, edition)}
    left_out += [LeftOut(number, "gap") for number in played if number not in rated]
    return rated, sorted(left_out)


def _game_steps(rating: int, game: RatedGame, counted: int, k: int, edition: Edition) -> list[Step]:
    actual = rating - game.opponent
    if counted != actual:
        difference = "difference_capped"
    elif abs(actual) <= edition.cap:
        difference = "difference"
    else:
        difference = "difference_cap_spent" if edition.cap_helps_once else "difference_uncapped"
    values = {
        "rating": rating,
        "opponent": game.opponent,
        "actual": actual,
        "counted": counted,
        "limit": edition.uncapped_from,
        "expected": game.expected_score,
        "k": k,
        "score": game.score,
        "change": game.exact_change,
    }
    topics = {difference: "cap", "expected_table": "table", "change_table": "change"}
    return [Step(code, values, edition.source(topic), game.number) for code, topic in topics.items()]


def _notes(rating: int, new_rating: int, games: Sequence[RatedGame], edition: Edition) -> list[Note]:
    floor = {"floor": edition.floor}
    notes = []
    if rating >= edition.floor > new_rating:
        notes.append(Note("falls_below_floor", floor))
    if rating < edition.floor or any(game.opponent < edition.floor for game in games):
        notes.append(Note("below_floor", floor))
    if edition.cap_helps_once and any(game.opponent - rating > edition.cap for game in games):
        notes.append(Note("assumed_underdog_capped", {"cap": edition.cap}))
    return notes
