"""Title norms (B.01, from 2024). A norm is never declared: the event itself is always left unchecked.

Not modelled: the events of seven or eight rounds that are enough, and those that waive the federation rules.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from elo_core.model.errors import InputError
from elo_core.model.pairing import LeftOut, Rows
from elo_core.model.rounding import divide_half_away
from elo_core.model.working import Note, Source, Step
from elo_core.systems.fide.rules.performance import FIDE_SOURCE, score_percent
from elo_core.systems.fide.rules.tables import difference_for_percent

UNRATED = 1400
FEWEST_GAMES = 9
LOWEST_PERCENT = 35
FEWEST_QUALIFYING = 3
STRONGEST_FIELD = 2850
FEWEST_FEDERATIONS = 2
NO_FEDERATION = "FID"
COUNTED_TITLES = ("GM", "IM", "WGM", "WIM", "FM", "WFM")
ALL_TITLES = (*COUNTED_TITLES, "CM", "WCM")
SOURCE = Source("fide_titles", "1.4")


class Title(NamedTuple):
    performance: int
    average: int
    floor: int
    qualifying: tuple[str, ...]


TITLES = {
    "GM": Title(2600, 2380, 2200, ("GM",)),
    "IM": Title(2450, 2230, 2050, ("GM", "IM")),
    "WGM": Title(2400, 2180, 2000, ("GM", "IM", "WGM")),
    "WIM": Title(2250, 2030, 1850, ("GM", "IM", "WGM", "WIM")),
}


class NormGame(NamedTuple):
    """None is an unrated opponent, a game still to play, or a title or federation that is not known."""

    number: int
    rating: int | None
    score: float | None
    title: str | None = None
    federation: str | None = None
    is_paired: bool = True


class State(StrEnum):
    MET = "met"
    NOT_MET = "not_met"
    NOT_CHECKED = "not_checked"


class Condition(NamedTuple):
    """`actual` is what is known so far, beside the `limit` that the rule sets."""

    code: str
    state: State
    actual: float | None = None
    limit: float | None = None


class Norm(NamedTuple):
    """`performance` is None while games are still to play, and `score_needed` if no score is enough."""

    title: str
    average: int
    score: float
    performance: int | None
    score_needed: float | None
    conditions: tuple[Condition, ...]
    steps: tuple[Step, ...]
    games: int
    notes: tuple[Note, ...] = ()
    titles: tuple[Norm, ...] = ()
    """The same games, checked for each title."""
    to_play: int = 0
    ways: Sequence[tuple[float, int]] = ()
    """While some opponents are unknown: each score in the games left, with the least average that they must have."""

    @property
    def still_needed(self) -> float | None:
        return None if self.score_needed is None else max(0, self.score_needed - self.score)

    def rows(self) -> Rows:
        return [
            {"code": code, "state": state.value, "actual": actual, "limit": limit}
            for code, state, actual, limit in self.conditions
        ]

    @property
    def failed(self) -> bool:
        return any(condition.state is State.NOT_MET for condition in self.conditions)


def assess(
    name: str, games: Sequence[NormGame], left_out: Sequence[LeftOut], own_federation: str | None, fewest: int
) -> Norm:
    """The norm, from all the games or else from those that may be kept. It takes the `fewest` games."""
    if not any(game.is_paired for game in games):
        raise InputError("no_played_games")
    titles = {title: _best(title, games, own_federation, fewest) for title in TITLES}
    chosen = titles[name]
    failed = {condition.code for condition in chosen.conditions if condition.state is State.NOT_MET}
    notes = [*(game.note for game in left_out), *chosen.notes]
    if fewest < FEWEST_GAMES:
        notes.append(Note("norm_eight_games"))
    if "games" in failed and len(games) >= FEWEST_GAMES - 2:
        notes.append(Note("norm_fewer_games"))
    if any("federation" in code for code in failed):
        notes.append(Note("norm_waiver"))
    return chosen._replace(notes=(*notes, Note("norm_sources")), titles=tuple(titles.values()))


def _best(name: str, games: Sequence[NormGame], own_federation: str | None, fewest: int) -> Norm:
    """Wins may be left out, the weakest opponents first, and so may the games after a norm is reached."""
    whole = check(name, games, own_federation, fewest)
    played = next((at for at, game in enumerate(games) if game.score is None), len(games))
    for end in range(played, FEWEST_GAMES - 1, -1) if whole.failed or whole.to_play else ():
        wins = sorted(
            (game for game in games[:end] if game.score == 1), key=lambda game: game.rating or UNRATED
        )
        for count in range(min(len(wins), end - FEWEST_GAMES) + 1):
            kept = check(name, [game for game in games[:end] if game not in wins[:count]], own_federation)
            if not kept.failed:
                dropped = ", ".join(map(str, sorted(game.number for game in wins[:count])))
                notes = [Note("norm_drop_wins", {"games": dropped})] * bool(count)
                notes += [Note("norm_first_games", {"game": games[end - 1].number})] * (end < len(games))
                return kept._replace(notes=tuple(notes))
    return whole


def check(
    name: str, games: Sequence[NormGame], own_federation: str | None = None, fewest: int = FEWEST_GAMES
) -> Norm:
    title, count = TITLES[name], len(games)
    ratings = sorted(game.rating or UNRATED for game in games if game.is_paired)
    values: dict[str, object] = {
        "lowest": ratings[0],
        "floor": title.floor,
        "title": name,
        "unrated": UNRATED,
    }
    steps = [Step("norm_unrated", values, SOURCE)] * any(
        game.is_paired and game.rating is None for game in games
    )
    if ratings[0] < title.floor:
        steps.append(Step("norm_floor", values, SOURCE))
    ratings[0] = max(ratings[0], title.floor)
    average, unknown = divide_half_away(sum(ratings), len(ratings)), count - len(ratings)

    def least_average(score: float) -> int:
        return max(title.average, title.performance - difference_for_percent(score_percent(score, count)))

    score, to_play = sum(game.score or 0 for game in games), sum(game.score is None for game in games)
    best, lowest_score = score + to_play, -(-2 * count * LOWEST_PERCENT // 100) / 2
    scores = [
        halves / 2 for halves in range(int(2 * lowest_score), int(2 * (best if to_play else count)) + 1)
    ]
    ways: list[tuple[float, int]] = []
    if unknown:
        # The average rounds half up, so the sum may be half a point a game short.
        missing = {
            each: least_average(each) * count - count // 2 - sum(ratings) for each in scores if each >= score
        }
        ways = [(each - score, max(title.floor, -(-rest // unknown))) for each, rest in missing.items()]
        ways = [way for way in ways if way[1] <= STRONGEST_FIELD]
        needed = next((score + more for more, field in ways if field <= average or more == to_play), None)
        conditions = [
            _at_least("average", 0, STRONGEST_FIELD, title.average)._replace(actual=average),
            _at_least("performance", 0, title.performance * bool(ways), title.performance)._replace(
                actual=None
            ),
        ]
    else:
        enough = bisect_left(scores, True, key=lambda each: average >= least_average(each))
        needed = scores[enough] if enough < len(scores) else None
        low, high = (average + difference_for_percent(score_percent(each, count)) for each in (score, best))
        conditions = [
            _at_least("average", average, average, title.average),
            _at_least("performance", low, high, title.performance)._replace(actual=None if to_play else low),
        ]
    final = None if to_play else low
    conditions = [
        _at_least("games", count, count, fewest),
        *conditions,
        _at_least("score", score, best, lowest_score),
        *_title_conditions(title, [game.title for game in games]),
        *_federation_conditions(own_federation, [game.federation for game in games]),
        Condition("event", State.NOT_CHECKED),
    ]
    values |= {"opposition": sum(ratings), "games": len(ratings), "average": average, "score": score}
    steps.append(Step("norm_average", values, SOURCE))
    if final is not None:
        more = {"percent": score_percent(score, count), "dp": final - average, "result": final}
        steps.append(Step("performance_fide", values | more, FIDE_SOURCE))
    return Norm(
        name,
        average,
        score,
        final,
        needed,
        tuple(conditions),
        tuple(steps),
        count,
        to_play=to_play,
        ways=ways,
    )


def _at_least(code: str, known: float, possible: float, limit: float) -> Condition:
    state = State.MET if known >= limit else State.NOT_MET if possible < limit else State.NOT_CHECKED
    return Condition(code, state, known, limit)


def _at_most(code: str, known: int, possible: int, limit: int) -> Condition:
    return _at_least(code, -possible, -known, -limit)._replace(actual=known, limit=limit)


def _title_conditions(title: Title, held: Sequence[str | None]) -> list[Condition]:
    count, unknown = len(held), held.count(None)
    titled, qualifying = (
        sum(each in titles for each in held) for titles in (COUNTED_TITLES, title.qualifying)
    )
    return [
        _at_least("titled", titled, titled + unknown, -(-count // 2)),
        _at_least("qualifying", qualifying, qualifying + unknown, max(FEWEST_QUALIFYING, -(-count // 3))),
    ]


def _federation_conditions(own: str | None, federations: Sequence[str | None]) -> list[Condition]:
    count, unknown = len(federations), federations.count(None)
    sizes = Counter(each for each in federations if each not in (None, NO_FEDERATION))
    largest = max(sizes.values(), default=0)
    foreign = len(sizes.keys() - {own})
    surely_foreign = foreign if own else max(0, foreign - 1)
    compatriots = sizes[own] if own else 0
    return [
        _at_least("federations", surely_foreign, foreign + unknown, FEWEST_FEDERATIONS),
        _at_most("own_federation", compatriots, (compatriots if own else largest) + unknown, 3 * count // 5),
        _at_most("one_federation", largest, largest + unknown, 2 * count // 3),
    ]
