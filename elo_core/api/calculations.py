"""The library's public functions. They take values as numbers or as the text a person would type."""

from __future__ import annotations

import datetime
from collections.abc import Iterable
from typing import Literal

from elo_core.api.asking import GameLike, form_of, messages
from elo_core.present.i18n import language
from elo_core.present.text import plain
from elo_core.present.wording import note_text
from elo_core.present.working import Explainable, working_lines
from elo_core.rules.event import EventResult as EventResult
from elo_core.rules.glicko2 import Glicko2Result as Glicko2Result
from elo_core.rules.shogi.rating import ShogiResult as ShogiResult
from elo_core.tools import chess, glicko2, shogi


def rate_fide(
    rating: int | str,
    games: Iterable[GameLike],
    *,
    k: int | None = None,
    games_played: int | None = None,
    born: int | datetime.date | None = None,
    peak: int | None = None,
    date: datetime.date | str | None = None,
    time_control: Literal["standard", "rapid", "blitz"] = "standard",
    other_games: int = 0,
    list_rating: int | None = None,
) -> EventResult:
    """One event under the FIDE rules in force on `date`, its first day (default: today).

    `k` is K as the list shows it; without it, K follows from `games_played`, `born` and `peak`.
    `other_games` are the month's other rated games, which count for the 700 rule.
    Among the games, `"event:1620"` starts another event of the month, rated from 1620; the total is
    then added to `list_rating` (default: the last event's rating).

    >>> rate_fide(2192, [(1800, 1)], k=40).new_rating
    2195
    """
    options = {
        "k": k,
        "games": games_played,
        "born": born,
        "peak": peak,
        "date": date,
        "list_rating": list_rating,
    }
    with messages():
        form = form_of(games, rating=rating, time_control=time_control, other_games=other_games, **options)
        return chess.read(form, datetime.date.today()).rate()


def rate_classic(
    rating: float | str,
    games: Iterable[GameLike],
    *,
    k: float | None = None,
    games_played: int | None = None,
    born: int | datetime.date | None = None,
    peak: float | None = None,
    cap: bool = True,
) -> EventResult:
    """One event on the logistic curve. Without `k`, K is chosen as FIDE chooses it.

    >>> rate_classic(1200, ["2400:draw"], k=40, cap=False).change
    20
    """
    options = {"k": k, "games": games_played, "born": born, "peak": peak}
    with messages():
        form = form_of(games, rating=rating, system="classic", cap=cap, **options)
        return chess.read(form, datetime.date.today()).rate()


def rate_shogi(
    rating: int | str,
    games: Iterable[GameLike],
    *,
    games_played: int | None = None,
    edition: Literal["classic", "club24"] = "classic",
    handicap_scale: Literal["amaren", "mso"] = "amaren",
) -> ShogiResult:
    """Shogi games, one after another. A handicap is a third part, as in `"1900:win:receive-bishop"`.

    >>> rate_shogi(2000, ["2000:win"]).new_rating
    2016
    """
    with messages():
        form = form_of(
            games,
            "handicap",
            rating=rating,
            games=games_played,
            edition=edition,
            handicap_scale=handicap_scale,
        )
        return shogi.read(form).rate()


def rate_glicko2(
    rating: float,
    games: Iterable[GameLike],
    *,
    rd: float | None = None,
    volatility: float | None = None,
    tau: float | None = None,
) -> Glicko2Result:
    """One rating period. An opponent is written with their deviation, as in `"1400/30:win"`."""
    with messages():
        return glicko2.read(
            form_of(games, "opponent_rd", rating=rating, rd=rd, volatility=volatility, tau=tau)
        ).rate()


def explain(result: Explainable, lang: Literal["en", "ja"] = "en") -> list[str]:
    """A result's working and then its notes, as sentences."""
    with messages(), language(lang):
        lines = [f"{text} [{rule}]" for text, rule in working_lines(result.steps)]
        return [plain(line) for line in [*lines, *map(note_text, result.notes)]]
