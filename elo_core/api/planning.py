"""The library's public functions for goals, first ratings, norms and differing figures."""

from __future__ import annotations

import datetime
from collections.abc import Iterable
from typing import Literal

from elo_core.analysis.differences import Diagnosis
from elo_core.analysis.targets import ChessTarget, ShogiTarget
from elo_core.api.asking import GameLike, form_of, messages
from elo_core.rules.fide.first_rating import FirstResult
from elo_core.rules.fide.norms import Norm
from elo_core.tools import first, norm, shogi_target, target, why

Day = datetime.date | str | None


def find_target(
    rating: int,
    games: Iterable[GameLike | int] = (),
    *,
    gain: int | None = None,
    reach: int | None = None,
    system: Literal["fide", "classic"] = "fide",
    k: float | None = None,
    date: Day = None,
    time_control: Literal["standard", "rapid", "blitz"] = "standard",
) -> ChessTarget:
    """What it takes to `gain`, to `reach` or, with neither, to keep the rating. A bare rating is a game to play.

    >>> find_target(1800, gain=10, k=20).weakest_win
    1783
    """
    options = {
        "gain": gain,
        "reach": reach,
        "system": system,
        "k": k,
        "date": date,
        "time_control": time_control,
    }
    with messages():
        return target.calculate(form_of(games, planned=True, rating=rating, **options), datetime.date.today())


def find_shogi_target(
    rating: int,
    *,
    reach: int | None = None,
    against: int | None = None,
    edition: Literal["classic", "club24"] = "classic",
    games_played: int | None = None,
) -> ShogiTarget:
    """The straight wins needed to `reach` a rating, or the next rank."""
    with messages():
        return shogi_target.calculate(
            form_of((), rating=rating, reach=reach, against=against, edition=edition, games=games_played)
        )


def first_rating(games: Iterable[GameLike], *, date: Day = None) -> FirstResult:
    """A newcomer's first FIDE rating. The word "event" among the games starts a later event."""
    with messages():
        return first.calculate(form_of(games, date=date), datetime.date.today()).result


def check_norm(
    games: Iterable[GameLike | int],
    title: Literal["GM", "IM", "WGM", "WIM"] = "GM",
    *,
    federation: str | None = None,
) -> Norm:
    """A game may add the opponent's title and federation, as in `"2510:win:GM:GER"`."""
    with messages():
        form = form_of(games, "title", "federation", planned=True, norm=title, own_federation=federation)
        return norm.calculate(form).chosen


def why_different(
    rating: int,
    games: Iterable[GameLike],
    claimed: float | str,
    *,
    k: int | None = None,
    date: Day = None,
    time_control: Literal["standard", "rapid", "blitz"] = "standard",
) -> Diagnosis:
    """The departures from FIDE's rules that would give the `claimed` rating or change."""
    with messages():
        form = form_of(games, rating=rating, claimed=claimed, k=k, date=date, time_control=time_control)
        return why.calculate(form, datetime.date.today())
