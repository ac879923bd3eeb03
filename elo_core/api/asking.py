"""What the library's functions share: arguments become a form, and errors become sentences."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from elo_core.errors import InputError
from elo_core.present.wording import placed_error_text
from elo_core.readers.form import Fields, Form
from elo_core.readers.pairings import game_fields

GameLike = str | tuple[float | str | None, float | str]
"""`"1609:win"`, `"bye"`, or (opponent, result), such as `(1609, 1)` or `(None, "win")` for unrated."""


def form_of(
    played: Iterable[GameLike | int], /, *extras: str, planned: object = False, **options: object
) -> Form:
    words = [
        str(game) if isinstance(game, str | int) else f"{'unrated' if game[0] is None else game[0]}:{game[1]}"
        for game in (played.split() if isinstance(played, str) else played)
    ]
    return Form.of([*option_fields(**options), *game_fields(words, *extras, may_be_planned=bool(planned))])


def option_fields(**options: object) -> Fields:
    return [(name, _text(value)) for name, value in options.items() if value is not None]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value.date() if isinstance(value, datetime.datetime) else value)


@contextmanager
def messages() -> Iterator[None]:
    """Makes `str(error)` a sentence."""
    try:
        yield
    except InputError as error:
        error.args = (placed_error_text(error, error.field),)
        raise
