"""The rating change of a rated player. Arithmetic is in whole hundredths until the one rounding."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from elo_core.model import curve
from elo_core.model.event import EventResult
from elo_core.model.pairing import LeftOut, Pairing, RatedGame, split_played
from elo_core.model.rounding import divide_half_away, round_half_away
from elo_core.model.working import Note, Step
from elo_core.systems.fide.rules import tables
from elo_core.systems.fide.rules.editions import Edition
from elo_core.systems.fide.rules.k_factor import PERIOD_LIMIT, KFactor, period_k
from elo_core.systems.fide.rules.performance import fide_performance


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


class RatedEvent(NamedTuple):
    """`rating` and `edition` are those in force on its first day."""

    rating: int
    pairings: Sequence[Pairing]
    edition: Edition


def period_hundredths(events: Sequence[RatedEvent], k: int, other_games: int = 0) -> int:
    """A period's exact change, without the working."""
    games = [game for event in events for game in _rated_games(event)[0]]
    k = period_k(k, len(games) + other_games)
    return sum([change_hundredths(k, game.score, tables.expected_hundredths(gap)) for _, game, gap in games])


def rate_period(
    rating: int,
    events: Sequence[RatedEvent],
    k: KFactor,
    *,
    other_games: int = 0,
    earlier: Sequence[RatedEvent] = (),
) -> EventResult:
    """The events that go onto one list, after `rating`. `other_games` count for the 700 rule too.

    Games and events are numbered after those of the `earlier` months.
    """
    edition = events[-1].edition
    firsts = accumulate(
        (len(event.pairings) for event in events), initial=1 + sum(len(e.pairings) for e in earlier)
    )
    sorted_out = [_rated_games(event, first) for event, first in zip(events, firsts, strict=False)]
    period_games = sum(len(rated) for rated, _ in sorted_out) + other_games
    used_k = period_k(int(k.value), period_games)
    steps = [k.step]
    if used_k != k.value:
        values = {"listed": k.value, "games": period_games, "limit": PERIOD_LIMIT, "k": used_k}
        steps.append(Step("k_period", values, edition.source("k")))

    games: list[RatedGame] = []
    total, assumed = 0, []
    for index, (event, (rated, _)) in enumerate(zip(events, sorted_out, strict=True), 1 + len(earlier)):
        before = total
        for number, pairing, counted in rated:
            expected = tables.expected_hundredths(counted)
            hundredths = change_hundredths(used_k, pairing.score, expected)
            total += hundredths
            games.append(RatedGame(number, pairing.opponent, pairing.score, expected / 100, hundredths / 100))
            steps += _game_steps(event.rating, games[-1], counted, used_k, event.edition)
        assumed += _notes(event, [pairing.opponent for _, pairing, _ in rated])
        if len(events) > 1:
            subtotal = {"event": index, "rating": event.rating, "change": (total - before) / 100}
            steps.append(Step("event_total", subtotal, event.edition.source("change")))

    change = published_change(total)
    if len(games) > 1:
        steps.append(Step("total", {"games": len(games), "change": total / 100}, edition.source("change")))
    totals = {"rating": rating, "exact": total / 100, "change": change, "new_rating": rating + change}
    steps.append(Step("rounding", totals, edition.source("rounding")))
    score = sum(game.score for game in games)
    average = sum(game.opponent for game in games) / max(1, len(games))
    left_out = [game for _, unrated in sorted_out for game in unrated]
    notes = [game.note for game in left_out]
    if falls_below_floor(rating, rating + change, edition):
        notes.append(Note("falls_below_floor", {"floor": edition.floor}))
    return EventResult(
        rating=rating,
        new_rating=rating + change,
        change=change,
        exact_change=total / 100,
        k=used_k,
        score=score,
        expected_score=round(sum(game.expected_score for game in games), 2),
        performance=fide_performance(average, score, len(games)) if games else None,
        games=tuple(games),
        left_out=tuple(left_out),
        steps=tuple(steps),
        notes=(*notes, *{note.code: note for note in assumed}.values(), *k.notes),
    )


def change_on_curve(result: EventResult, edition: Edition) -> int:
    """What one event would come to with the logistic curve in place of the table."""
    gaps = counted_differences(int(result.rating), [int(game.opponent) for game in result.games], edition)
    games = zip(result.games, map(curve.expected_score, gaps), strict=True)
    return round_half_away(
        sum(curve.rating_change(result.k, game.score, expected) for game, expected in games)
    )


def falls_below_floor(rating: float, new_rating: float, edition: Edition) -> bool:
    return rating >= edition.floor > new_rating


def _rated_games(event: RatedEvent, first: int = 1) -> tuple[list[tuple[int, Pairing, int]], list[LeftOut]]:
    """(number, game, the difference that counts) for each rated game, and the games left out."""
    rating, pairings, edition = event
    played, left_out = split_played(pairings, first)
    rated = {n: game for n, game in played.items() if gap_is_rated(rating, game.opponent, edition)}
    left_out += [LeftOut(number, "gap") for number in played if number not in rated]
    differences = counted_differences(rating, [int(game.opponent) for game in rated.values()], edition)
    return list(zip(rated, rated.values(), differences, strict=True)), sorted(left_out)


def _game_steps(rating: int, game: RatedGame, counted: int, k: int, edition: Edition) -> list[Step]:
    actual = rating - game.opponent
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

    def step(code: str, topic: str) -> Step:
        return Step(code, values, edition.source(topic), game.number)

    if counted != actual:
        difference = step("difference_capped", "cap")
    elif abs(actual) <= edition.cap:
        difference = step("difference", "cap")
    else:
        difference = step("difference_cap_spent" if edition.cap_helps_once else "difference_uncapped", "cap")
    return [difference, step("expected_table", "table"), step("change_table", "change")]


def _notes(event: RatedEvent, opponents: Sequence[float]) -> list[Note]:
    edition, notes = event.edition, []
    if min([event.rating, *opponents]) < edition.floor:
        notes.append(Note("below_floor", {"floor": edition.floor}))
    if edition.cap_helps_once and any(opponent - event.rating > edition.cap for opponent in opponents):
        notes.append(Note("assumed_underdog_capped", {"cap": edition.cap}))
    return notes
