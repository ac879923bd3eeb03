"""FIDE's development coefficient, K."""

from datetime import date
from typing import NamedTuple

from elo_core.model.errors import InputError
from elo_core.model.working import Note, Source, Step
from elo_core.systems.fide.rules.editions import Edition

K_TOP, K_ESTABLISHED, K_DEVELOPING = 10, 20, 40
TOP_RATING = 2400
JUNIOR_RATING = 2300
JUNIOR_AGE = 18
ESTABLISHED_GAMES = 30
PERIOD_LIMIT = 700


class Career(NamedTuple):
    """What decides K. A given `k` wins; anything else unknown is assumed, with a note."""

    k: float | None = None
    games: int | None = None
    born: int | date | None = None
    peak: float | None = None


class KFactor(NamedTuple):
    """K, the reason for it, and what had to be assumed."""

    value: float
    step: Step
    notes: tuple[Note, ...] = ()


def given_k(value: float) -> KFactor:
    return KFactor(value, Step("k_given", {"k": value}, Source("given")))


def choose_k(rating: float, career: Career, *, on: date, edition: Edition) -> KFactor:
    """K as the rating list shows it, before the 700 rule.

    The regulations give the four conditions no order; this is the order that FIDE's lists follow.
    """
    if career.k is not None:
        return given_k(career.k)
    peak = max(rating, career.peak or 0)

    def because(code: str, k: int, notes: tuple[Note, ...] = (), **values: object) -> KFactor:
        return KFactor(k, Step(code, {"k": k, **values}, edition.source("k")), notes)

    junior, notes = _is_junior(career.born, on, edition)
    if peak >= TOP_RATING:
        return because("k_top", K_TOP, peak=peak, limit=TOP_RATING)
    if junior and peak < JUNIOR_RATING:
        return because("k_junior", K_DEVELOPING, age=JUNIOR_AGE, limit=JUNIOR_RATING)
    if career.games is not None and career.games < ESTABLISHED_GAMES:
        return because("k_new", K_DEVELOPING, games=career.games, limit=ESTABLISHED_GAMES)
    notes += _assumptions(career, could_be_junior=peak < JUNIOR_RATING)
    return because("k_established", K_ESTABLISHED, notes, limit=TOP_RATING)


def period_k(k: int, games: int) -> int:
    """K after the 700 rule, for a period with this many rated games."""
    return PERIOD_LIMIT // games if k * games > PERIOD_LIMIT else k


def _is_junior(born: int | date | None, on: date, edition: Edition) -> tuple[bool, tuple[Note, ...]]:
    if born is None:
        return False, ()
    age = on.year - (born.year if isinstance(born, date) else born)
    if age < 0:
        raise InputError("born_after_event", field="born", value=born, date=on)
    if age != JUNIOR_AGE or not edition.junior_until_birthday:
        return age <= JUNIOR_AGE, ()
    if isinstance(born, date):
        return (on.month, on.day) < (born.month, born.day), ()
    return False, (Note("assumed_birthday_passed", {"age": JUNIOR_AGE}),)


def _assumptions(career: Career, *, could_be_junior: bool) -> tuple[Note, ...]:
    values = {"games": ESTABLISHED_GAMES, "age": JUNIOR_AGE}
    age_matters = career.born is None and could_be_junior
    if career.games is None:
        return (Note("assumed_established_adult" if career.born is None else "assumed_established", values),)
    return (Note("assumed_adult", values),) if age_matters else ()
