"""The library's public functions. They take values as numbers or as the text a person would type."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from elo_core.errors import InputError
from elo_core.present.i18n import language
from elo_core.present.text import plain
from elo_core.present.wording import note_text, placed_error_text
from elo_core.present.working import Explainable, working_lines
from elo_core.readers.form import Form
from elo_core.readers.pairings import game_fields
from elo_core.rules.event import EventResult as EventResult
from elo_core.rules.shogi.rating import ShogiResult as ShogiResult
from elo_core.tools import chess, shogi

GameLike = str | tuple[float | str | None, float | str]
"""`"1609:win"`, `"bye"`, or (opponent, result), such as `(1609, 1)` or `(None, "win")` for unrated."""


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
) -> EventResult:
    """One event under the FIDE rules in force on `date`, its first day (default: today).

    `k` is K as the list shows it; without it, K follows from `games_played`, `born` and `peak`.
    `other_games` are the month's other rated games, which count for the 700 rule.

    >>> rate_fide(2192, [(1800, 1)], k=40).new_rating
    2195
    """
    options = {"k": k, "games": games_played, "born": born, "peak": peak, "date": date}
    with messages():
        form = _form(games, rating=rating, time_control=time_control, other_games=other_games, **options)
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
        form = _form(games, rating=rating, system="classic", cap="on" if cap else "off", **options)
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
        form = _form(
            games,
            "handicap",
            rating=rating,
            games=games_played,
            edition=edition,
            handicap_scale=handicap_scale,
        )
        return shogi.read(form).rate()


def explain(result: Explainable, lang: Literal["en", "ja"] = "en") -> list[str]:
    """A result's working and then its notes, as sentences."""
    with messages(), language(lang):
        lines = [f"{text} [{rule}]" for text, rule in working_lines(result.steps)]
        return [plain(line) for line in [*lines, *map(note_text, result.notes)]]


def _form(played: Iterable[GameLike], third_part: str | None = None, /, **options: object) -> Form:
    words = [
        game if isinstance(game, str) else f"{'unrated' if game[0] is None else game[0]}:{game[1]}"
        for game in (played.split() if isinstance(played, str) else played)
    ]
    named = [(name, _text(value)) for name, value in options.items() if value is not None]
    return Form.of([*named, *game_fields(words, third_part)])


def _text(value: object) -> str:
    return str(value.date() if isinstance(value, datetime.datetime) else value)


@contextmanager
def messages() -> Iterator[None]:
    """Makes `str(error)` a sentence."""
    try:
        yield
    except InputError as error:
        error.args = (placed_error_text(error, error.field),)
        raise
