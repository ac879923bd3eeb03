"""A newcomer's first rating, from results pooled over one or more events."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elo_core.model.errors import InputError
from elo_core.model.pairing import (
    LeftOut,
    Pairing,
    RatedGame,
    Rows,
    possible_scores,
    split_played,
    with_score,
)
from elo_core.model.rounding import divide_half_away, round_half_away
from elo_core.model.working import Note, Step
from elo_core.systems.fide.rules.editions import Edition, FirstRule
from elo_core.systems.fide.rules.performance import score_percent
from elo_core.systems.fide.rules.tables import difference_for_percent

FEWEST_GAMES = 5
POOLED_MONTHS = 26
IMAGINARY_DRAWS, IMAGINARY_RATING = 2, 1800
HIGHEST = 2200
HALF_POINT_BONUS = 20


class Results(NamedTuple):
    """Games against rated opponents. `opposition` is the sum of their ratings."""

    games: int = 0
    score: float = 0
    opposition: int = 0

    @classmethod
    def of(cls, games: Iterable[Pairing | RatedGame]) -> Results:
        return cls.total(cls(1, game.score, int(game.opponent)) for game in games)

    @classmethod
    def total(cls, parts: Iterable[Results]) -> Results:
        return cls(*map(sum, zip(*parts, strict=True)))


class Prospect(NamedTuple):
    """The least score in `games` more that gets onto the list. `assumed_opponent` stands in for unnamed ones."""

    games: int
    score_needed: float | None
    assumed_opponent: int | None


class FirstResult(NamedTuple):
    """`new_rating` is the `estimate` once it can be published, and until then None."""

    new_rating: int | None
    estimate: int | None
    score: float
    games_missing: int
    games: tuple[RatedGame, ...]
    left_out: tuple[LeftOut, ...]
    steps: tuple[Step, ...]
    notes: tuple[Note, ...]
    floor: int
    prospect: Prospect | None = None

    def rows(self) -> Rows:
        return [
            {"number": game.number, "opponent": game.opponent, "score": game.score} for game in self.games
        ]


def estimate(results: Results, edition: Edition) -> tuple[int, list[Step], list[Note]]:
    games, score, opposition = results
    if edition.first_rule is None:
        raise InputError("first_rule_unknown", field="date")
    with_draws = edition.first_rule is FirstRule.IMAGINARY_DRAWS
    if with_draws:
        games, score = games + IMAGINARY_DRAWS, score + IMAGINARY_DRAWS / 2
        opposition += IMAGINARY_DRAWS * IMAGINARY_RATING
    percent = score_percent(score, games)
    by_table = with_draws or 2 * score <= games
    difference = difference_for_percent(percent) if by_table else int(HALF_POINT_BONUS * (2 * score - games))
    rating = divide_half_away(opposition, games) + difference
    values = {"draws": IMAGINARY_DRAWS, "imaginary": IMAGINARY_RATING, "games": games, "score": score}
    values |= {"opposition": opposition, "average": opposition / games, "percent": percent, "dp": difference}
    values |= {"bonus": HALF_POINT_BONUS, "rating": rating, "highest": HIGHEST}

    def step(code: str) -> Step:
        return Step(code, values, edition.source("first"))

    steps = [step("first_average"), step("first_table" if by_table else "first_bonus"), step("first_sum")]
    if with_draws:
        steps.insert(0, step("first_draws"))
    if with_draws and rating > HIGHEST:
        rating, steps = HIGHEST, [*steps, step("first_capped")]
    on_a_half = games in (2 * (opposition % games), 2 * (100 * score % games))
    return rating, steps, [Note("assumed_half_up")] if on_a_half else []


def published(results: Results, edition: Edition) -> int | None:
    if results.games < FEWEST_GAMES or not results.score:
        return None
    rating = estimate(results, edition)[0]
    return rating if rating >= edition.floor else None


def rate_newcomer(events: Sequence[Sequence[Pairing]], edition: Edition) -> FirstResult:
    """The events are in order, and within the months that may be pooled."""
    played, left_out = split_played(pairing for event in events for pairing in event)
    first_event = [number for number in played if number <= len(events[0])]
    if len(events) > 1 and not any(played[number].score for number in first_event):
        left_out += [LeftOut(number, "first_zero") for number in first_event]
        played = {number: game for number, game in played.items() if number not in first_event}
    results = Results.of(played.values())
    rating, steps, notes = estimate(results, edition) if played else (None, [], [])
    return FirstResult(
        new_rating=published(results, edition),
        estimate=rating,
        score=results.score,
        games_missing=max(0, FEWEST_GAMES - results.games),
        games=tuple(RatedGame(n, game.opponent, game.score, 0, 0) for n, game in played.items()),
        left_out=tuple(sorted(left_out)),
        steps=tuple(steps),
        notes=(*(game.note for game in sorted(left_out)), *notes),
        floor=edition.floor,
    )


def plan_newcomer(
    events: Sequence[Sequence[Pairing]], to_play: Sequence[float], edition: Edition
) -> FirstResult:
    """With the score needed in the rest of the last event or, with no opponents named, in a further one like it."""
    result, assumed = rate_newcomer(events, edition), None
    so_far = [game.opponent for game in result.games] or [
        game.opponent for event in events for game in split_played(event)[0].values()
    ]
    if not to_play and not result.new_rating and so_far:
        assumed, events = round_half_away(sum(so_far) / len(so_far)), [*events, []]
        result = rate_newcomer(events, edition)  # the first event is over, and may now be disregarded
        to_play = [assumed] * (result.games_missing or FEWEST_GAMES)

    def is_enough(score: float) -> bool:
        return bool(
            rate_newcomer([*events[:-1], [*events[-1], *with_score(to_play, score)]], edition).new_rating
        )

    needed = next(filter(is_enough, possible_scores(len(to_play))), None)
    return result._replace(prospect=Prospect(len(to_play), needed, assumed)) if to_play else result
