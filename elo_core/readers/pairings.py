"""A player's games, typed as rows of a form or as `OPPONENT:RESULT` words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from elo_core.errors import InputError
from elo_core.readers import values
from elo_core.readers.form import Fields, Form
from elo_core.rules.pairing import LOSS, Pairing, Status

_parse_status = values.one_of(Status)


def game_fields(games: Iterable[str], extra: str | None = None) -> Fields:
    """The form rows for words such as `1609:win` and `bye`. `extra` names an optional third part."""
    fields: Fields = []
    for game in games:
        opponent, *rest = re.split("[:：]", game, maxsplit=2 if extra else 1)
        if not rest and values.RESULTS.get(values.normalise(game)) == (LOSS, Status.BYE):
            opponent, rest = "", [game]
        elif not rest or not opponent.strip() or not rest[0].strip():
            raise InputError("not_a_game", value=game)
        fields += [("opponent", opponent), ("result", rest[0])]
        if extra and rest[1:]:
            fields.append((extra, rest[1]))
    return fields


def game_rows(form: Form, *extra: str) -> list[Form]:
    """The rows that hold a game. A row with no opponent yet is waiting to be filled in."""
    rows = form.rows("opponent", "result", "status", *extra)
    filled = [row for row in rows if row.text("opponent") or _needs_no_opponent(row)]
    if not filled:
        (rows[0] if rows else form).reject(InputError("missing"), "opponent")
    return filled


def read_pairing(row: Form, parse_rating: Callable[[str], float], *, zero_is_unrated: bool = True) -> Pairing:
    score, status = row.require("result", values.parse_result) or (LOSS, Status.PLAYED)
    if status is Status.PLAYED:
        status = row.get("status", _parse_status) or status
    word = values.normalise(row.text("opponent"))
    unrated = word in values.UNRATED_WORDS and (zero_is_unrated or word != "0")
    opponent = None if unrated else row.get("opponent", parse_rating)
    return Pairing(opponent or 0, score, Status.UNRATED if unrated and status is Status.PLAYED else status)


def _needs_no_opponent(row: Form) -> bool:
    _, status = values.RESULTS.get(values.normalise(row.text("result")), (LOSS, Status.PLAYED))
    return status is not Status.PLAYED or row.text("status") not in ("", Status.PLAYED)
