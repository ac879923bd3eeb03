"""Why another calculator gives another figure: the usual departures from the rules, tried in turn."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from elo_core.model import curve
from elo_core.model.event import EventResult
from elo_core.model.pairing import Rows, Status
from elo_core.model.rounding import round_half_away
from elo_core.model.working import Note, Step
from elo_core.systems.fide.rules import tables
from elo_core.systems.fide.rules.editions import EDITIONS, Edition
from elo_core.systems.fide.rules.rating import (
    RatedEvent,
    change_hundredths,
    counted_differences,
    gap_is_rated,
)

USUAL_KS = (10, 15, 16, 20, 24, 25, 30, 32, 40)
MOST_CAUSES = 3


class Claim(NamedTuple):
    """A new rating as seen elsewhere, to this many decimals."""

    rating: float
    decimals: int = 0


class Explanation(NamedTuple):
    causes: Sequence[Note]
    exact_rating: float


class Diagnosis(NamedTuple):
    """`explanations` has the simplest first. It is empty if the claim `agrees`, or nothing tried gives it."""

    result: EventResult
    claim: Claim
    agrees: bool
    explanations: Sequence[Explanation]

    @property
    def steps(self) -> Sequence[Step]:
        return self.result.steps

    @property
    def notes(self) -> Sequence[Note]:
        return [
            *self.result.notes,
            *(cause for likeliest in self.explanations[:1] for cause in likeliest.causes),
        ]

    def rows(self) -> Rows:
        return [
            {"causes": ", ".join(cause.code for cause in causes), "exact_rating": rating}
            for causes, rating in self.explanations
        ]


class _Way(NamedTuple):
    on_curve: bool
    edition: Edition
    k: float
    update: str | None
    forfeits: bool


def diagnose(events: Sequence[RatedEvent], result: EventResult, claim: Claim) -> Diagnosis:
    published = result.new_rating == claim.rating and not claim.decimals
    if published or _matches(result.rating, result.exact_change, claim):
        return Diagnosis(result, claim, True, [])
    found = []
    together = events[-1]._replace(pairings=[game for event in events for game in event.pairings])
    for way, causes in _ways(together, result):
        own = way.edition is together.edition
        change = sum(_change(event, way, event.edition if own else way.edition) for event in events)
        if causes and _matches(result.rating, change, claim):
            found.append((way.on_curve, causes, result.rating + change))
    # A cause that is not needed is left out, but curve and table are each worth naming.
    needed = [
        Explanation(causes, rating)
        for on_curve, causes, rating in found
        if not any(
            same is on_curve and len(fewer) < len(causes) and all(c in causes for c in fewer)
            for same, fewer, _ in found
        )
    ]
    needed.sort(key=lambda e: (_unlikeliness(e), round(abs(e.exact_rating - claim.rating), 6)))
    return Diagnosis(result, claim, False, needed)


def _unlikeliness(explanation: Explanation) -> float:
    codes = [cause.code for cause in explanation.causes]
    # Calculators that update after each game nearly all use the curve.
    curve_weight = -0.1 if any(code.startswith("cause_update") for code in codes) else 0.9
    # With nine values to choose from, another K often fits by chance.
    return sum({"cause_curve": curve_weight, "cause_k": 2.5}.get(code, 1) for code in codes)


def _matches(rating: float, change: float, claim: Claim) -> bool:
    scale = 10**claim.decimals
    return round_half_away(round(change * scale, 6)) == round_half_away((claim.rating - rating) * scale)


def _ways(event: RatedEvent, result: EventResult) -> Iterator[tuple[_Way, list[Note]]]:
    """Every combination of a few departures, with the causes that make it differ from the right way."""
    own = event.edition
    caps: list[tuple[Edition, Note | None]] = [
        (own, None),
        (own._replace(uncapped_from=0), Note("cause_no_cap")),
    ]
    history = next(editions for editions in EDITIONS.values() if own in editions)
    older = {(e.uncapped_from, e.cap_helps_once, e.unrated_gap): e for e in history if e.since < own.since}
    caps += [(edition, Note("cause_older_rules", {"since": edition.since})) for edition in older.values()]
    ks = [
        (result.k, None),
        *((k, Note("cause_k", {"k": k, "right": result.k})) for k in USUAL_KS if k != result.k),
    ]
    updates: list[tuple[str | None, Note | None]] = [(None, None)]
    if len(event.pairings) > 1:
        updates += [("unrounded", Note("cause_update_unrounded")), ("rounded", Note("cause_update_rounded"))]
    forfeits: list[tuple[bool, Note | None]] = [(False, None)]
    if any(p.status is Status.FORFEIT and p.opponent for p in event.pairings):
        forfeits.append((True, Note("cause_forfeit")))
    for choices in product([(False, None), (True, Note("cause_curve"))], caps, ks, updates, forfeits):
        if len(causes := [cause for _, cause in choices if cause]) <= MOST_CAUSES:
            yield _Way._make([choice for choice, _ in choices]), causes


def _change(event: RatedEvent, way: _Way, edition: Edition) -> float:
    counted = (Status.PLAYED, Status.FORFEIT) if way.forfeits else (Status.PLAYED,)
    games = [
        p
        for p in event.pairings
        if p.status in counted and p.opponent and gap_is_rated(event.rating, p.opponent, edition)
    ]
    on_curve, k, update = way.on_curve, way.k, way.update
    if not update:
        gaps = counted_differences(event.rating, [int(game.opponent) for game in games], edition)
        total = sum(_worth(k, game.score, gap, on_curve) for game, gap in zip(games, gaps, strict=True))
        return total if on_curve else round(total, 2)
    rating: float = event.rating
    for opponent, score, _status in games:
        whole = round_half_away(rating)
        gap = actual = whole - int(opponent)
        if abs(actual) > edition.cap:
            [gap] = counted_differences(whole, [int(opponent)], edition)
        # The curve sees a running rating's decimals, unless the cap has replaced the gap.
        change = _worth(k, score, rating - opponent if on_curve and gap == actual else gap, on_curve)
        rating += round_half_away(change) if update == "rounded" else change
    return rating - event.rating


def _worth(k: float, score: float, gap: float, on_curve: bool) -> float:
    if on_curve:
        return curve.rating_change(k, score, curve.expected_score(gap))
    return change_hundredths(int(k), score, tables.expected_hundredths(gap)) / 100
