"""Glickman and Doan's formulas. Ratings keep their decimals, and are only shown rounded.

Not modelled: prize floors, the limits on matches, and starts converted from other federations' ratings.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from math import sqrt
from typing import NamedTuple

from elo_core.model import curve
from elo_core.model.event import EventResult
from elo_core.model.game import Game
from elo_core.model.pairing import DRAW, WIN, Pairing, RatedGame, split_played
from elo_core.model.rounding import round_half_away
from elo_core.model.working import Note, Source, Step

MOST_EFFECTIVE, FULL_WEIGHT_RATING = 50, 2355
SPECIAL_GAMES, PROVISIONAL_GAMES = 8, 25
K_NUMERATOR, SPREAD = 800, 400
LOWEST, HIGHEST_LOW_FLOOR, HIGHEST_SPECIAL = 100, 150, 2700
PEAK_DROP, LOWEST_PEAK_FLOOR, HIGHEST_PEAK_FLOOR = 200, 1200, 2100
DUAL_FROM, DUAL_TO = 2200, 2500
FEWEST_FOR_BONUS = 3
PER_YEAR, ADULT_START, OTHER_START = 50, 1300, 750
THRESHOLDS = {date.min: 12, date(2017, 6, 1): 14, date(2023, 2, 1): 12, date(2025, 1, 1): 10}
"""The bonus threshold, by the first day of the events that it applies to."""
SOURCE = Source("uschess")


class History(NamedTuple):
    """A player before the event. `games` is None for one who is established. `record` counts what is known."""

    rating: float
    games: int | None = None
    peak: float | None = None
    floor: float | None = None
    record: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Wins, draws, losses, and events of three games or more."""

    @property
    def streak(self) -> int:
        """1 if every earlier game was won, and −1 if every one was lost."""
        wins, _draws, losses, _events = self.record
        return (wins == self.games) - (losses == self.games) if self.games else 0

    def record_after(self, scores: Sequence[float]) -> tuple[int, int, int, int]:
        wins, draws, losses, events = self.record
        won, drawn = scores.count(WIN), scores.count(DRAW)
        return (
            wins + won,
            draws + drawn,
            losses + len(scores) - won - drawn,
            events + (len(scores) >= FEWEST_FOR_BONUS),
        )


class Terms(NamedTuple):
    """`dual` is for the regular rating from an event that is also rated as quick."""

    day: date
    dual: bool = False

    @property
    def threshold(self) -> int:
        return THRESHOLDS[max(since for since in THRESHOLDS if since <= self.day)]


def effective_games(rating: float, games: int | None = None) -> float:
    most = MOST_EFFECTIVE / sqrt(0.662 + 0.00000739 * (2569 - rating) ** 2)
    most = MOST_EFFECTIVE if rating > FULL_WEIGHT_RATING else most
    return most if games is None else min(games, most)


def k_for(rating: float, effective: float, games: int, *, dual: bool = False) -> float:
    share = 1 if not dual or rating <= DUAL_FROM else 6.5 - 0.0025 * min(rating, DUAL_TO)
    return share * K_NUMERATOR / (effective + games)


def bonus_starts_at(games: int, threshold: int) -> float:
    return threshold * sqrt(max(games, 4))


def peak_floor(peak: float) -> int | None:
    floor = min(HIGHEST_PEAK_FLOOR, (round_half_away(peak) - PEAK_DROP) // 100 * 100)
    return floor if floor >= LOWEST_PEAK_FLOOR else None


def start_for(age: int | None) -> int:
    return OTHER_START if age is None else max(LOWEST, min(ADULT_START, PER_YEAR * age))


def meets_too_often(opponents: Sequence[str]) -> bool:
    """Then there is no bonus."""
    return max(Counter(opponents).values(), default=0) > (1 if len(opponents) == FEWEST_FOR_BONUS else 2)


def rate_event(
    player: History, pairings: Sequence[Pairing], terms: Terms, *, repeats: bool = False, floors: bool = True
) -> EventResult:
    """One pass for one player, against the opponents' ratings as they are given."""
    played, left_out = split_played(pairings)
    rating, count, score = player.rating, len(played), sum(game.score for game in played.values())
    effective = effective_games(rating, player.games)
    is_special = player.games is not None and (player.games <= SPECIAL_GAMES or bool(player.streak))
    k = k_for(rating, effective, count, dual=terms.dual and not is_special) if played else 0
    expect = _linear if is_special else curve.expected_score
    expected = {number: expect(rating - game.opponent) for number, game in played.items()}
    games = [
        RatedGame(n, g.opponent, g.score, expected[n], k * (g.score - expected[n])) for n, g in played.items()
    ]
    values: dict[str, object] = {"rating": round(rating, 2), "effective": effective, "games": count, "k": k}
    values |= {"score": score, "expected": sum(expected.values()), "numerator": K_NUMERATOR, "spread": SPREAD}
    steps: list[Step] = []

    def step(code: str, **more: object) -> None:
        steps.append(Step(code, values | more, SOURCE))

    new = rating
    if played and is_special:
        new = min(HIGHEST_SPECIAL, _special(player, effective, list(played.values())))
        step("us_effective")
        step("us_special", result=new)
    elif played:
        gain, starts_at = sum(game.exact_change for game in games), bonus_starts_at(count, terms.threshold)
        bonus = max(0, gain - starts_at) if count >= FEWEST_FOR_BONUS and not repeats else 0
        new = rating + gain + bonus
        step("us_effective")
        step("us_k_dual" if terms.dual and rating > DUAL_FROM else "us_k")
        step("us_standard", gain=gain)
        step(
            "us_bonus" if bonus else "us_no_bonus",
            starts_at=starts_at,
            bonus=bonus,
            threshold=terms.threshold,
        )
    if played and new < (floor := _floor(player, [game.score for game in games]) if floors else LOWEST):
        new = floor
        step("us_floor", floor=floor)
    step("us_result", result=new, new_rating=round_half_away(new))
    return EventResult(
        rating=rating,
        new_rating=round_half_away(new),
        change=round_half_away(new) - round_half_away(rating),
        exact_change=new - rating,
        k=round(k, 2),
        score=score,
        expected_score=sum(expected.values()),
        games=tuple(games),
        left_out=tuple(left_out),
        steps=tuple(steps),
        notes=tuple(game.note for game in left_out) + (Note("us_unchecked"),) * _is_unchecked(player, terms),
    )


def _is_unchecked(player: History, terms: Terms) -> bool:
    return bool(player.streak) or (terms.dual and player.rating > DUAL_FROM)


def _linear(lead: float) -> float:
    return max(0, min(1, 0.5 + lead / (2 * SPREAD)))


def _special(player: History, effective: float, games: Sequence[Pairing]) -> float:
    """The rating at which the earlier games and these together score as expected: of several, the nearest."""
    anchor = player.rating - SPREAD * player.streak
    target = sum(game.score for game in games) + effective * (1 + player.streak) / 2

    def excess(rating: float) -> float:
        return (
            effective * _linear(rating - anchor)
            + sum(_linear(rating - game.opponent) for game in games)
            - target
        )

    lowest, highest = _first(lambda r: excess(r) > -1e-9), _first(lambda r: excess(r) > 1e-9)
    return max(lowest, min(highest, player.rating))


def _first(holds: Callable[[float], bool]) -> float:
    low, high = -2000.0, 12_000.0
    while high - low > 1e-7:
        low, high = (low, middle) if holds(middle := (low + high) / 2) else (middle, high)
    return round(high, 5)


def _floor(player: History, scores: Sequence[float]) -> float:
    wins, draws, _losses, events = player.record_after(scores)
    is_established = player.games is None or player.games > PROVISIONAL_GAMES
    earned = peak_floor(max(player.peak or 0, player.rating)) if is_established else None
    return max(min(HIGHEST_LOW_FLOOR, LOWEST + 4 * wins + 2 * draws + events), earned or 0, player.floor or 0)


Section = Mapping[str, Sequence[tuple[str, float]]]
"""By player, each opponent's name and the score."""


def section_of(games: Iterable[Game]) -> Section:
    section = defaultdict(list)
    for game in games:
        section[game.first].append((game.second, game.score))
        section[game.second].append((game.first, 1 - game.score))
    return section


def first_pass(players: Mapping[str, History], section: Section, terms: Terms) -> dict[str, float]:
    """Everyone's rating against the opponents' old ones. Each player is then rated again, against these."""

    def rated(name: str, player: History, strengths: Mapping[str, float]) -> float:
        result = rate_among(player, section[name], strengths, terms, floors=False)
        return player.rating + result.exact_change

    before = {name: player.rating for name, player in players.items()}
    # A newcomer's start is only a guess, so it is first improved as if it stood for one game.
    before |= {name: rated(name, p._replace(games=1), before) for name, p in players.items() if p.games == 0}
    return {name: rated(name, player, before) for name, player in players.items()}


def rate_among(
    player: History,
    games: Sequence[tuple[str, float]],
    strengths: Mapping[str, float],
    terms: Terms,
    *,
    floors: bool = True,
) -> EventResult:
    pairings = [Pairing(strengths[opponent], score) for opponent, score in games]
    return rate_event(
        player, pairings, terms, repeats=meets_too_often([name for name, _ in games]), floors=floors
    )
