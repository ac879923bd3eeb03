"""A player's games, typed as rows of a form or as `OPPONENT:RESULT` words."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence

from elo_core.errors import InputError
from elo_core.readers import values
from elo_core.readers.form import Fields, Form
from elo_core.rules.pairing import LOSS, Pairing, Status

TO_PLAY = "to-play"
MAX_SOLVED_GAMES = 100
"""For tools that rate the same games many times over."""

_parse_status = values.one_of(Status)


def game_fields(games: Iterable[str], *extras: str, may_be_planned: bool = False) -> Fields:
    """The form rows for words such as `1609:win`, `1609/80:win`, `bye` and `event:1620`.

    `extras` name the optional parts after the result. A planned game has no result yet.
    """
    fields: Fields = []
    for game in games:
        opponent, *rest = re.split(
            "[:：]", game, maxsplit=2 if game.lower().startswith("event") else len(extras) + 1
        )
        if opponent.lower() == "event":
            fields += zip(("event", "event_date"), rest or [""], strict=False)
            continue
        if not rest and values.RESULTS.get(values.normalise(game)) == (LOSS, Status.BYE):
            opponent, rest = "", [game]
        elif may_be_planned and opponent.strip() and not "".join(rest[:1]).strip("? "):
            rest[:1] = [TO_PLAY]
        elif not rest or not opponent.strip() or not rest[0].strip():
            raise InputError("not_a_game", value=game)
        opponent, *deviation = (
            re.split("[/／]", opponent, maxsplit=1) if "opponent_rd" in extras else [opponent]
        )
        fields += [("opponent", opponent), *zip(("result", *extras), [*rest, *deviation], strict=False)]
    return fields


def game_rows(form: Form, *extra: str, several_events: bool = False) -> list[Form]:
    """The rows that hold a game, of which there must be one."""
    if not (filled := _filled_rows(form, *extra, several_events=several_events)):
        next(iter(form.rows("opponent")), form).reject(InputError("missing"), "opponent")
    return filled


def planned_rows(form: Form, *, several_events: bool = False) -> tuple[list[Form], list[Form]]:
    """(the games played, those still to play). Both may be empty."""
    played: list[Form] = []
    planned: list[Form] = []
    for row in limit_rows(_filled_rows(form, several_events=several_events)):
        is_planned = row.text("result") == TO_PLAY and not _needs_no_opponent(row)
        (planned if is_planned else played).append(row)
    return played, planned


def limit_rows(rows: list[Form]) -> list[Form]:
    if len(rows) > MAX_SOLVED_GAMES:
        raise InputError("too_many_rows", limit=MAX_SOLVED_GAMES)
    return rows


def by_event(form: Form, rows: Sequence[Form]) -> list[tuple[Form, list[Form]]]:
    """Each event's heading and games. An `event` field starts another; the form itself heads the first."""
    heads = form.rows("event", "event_date", numbered=False)
    events: list[tuple[Form, list[Form]]] = [(head, []) for head in (form, *heads)]
    starts = [head.position for head in heads]
    for row in rows:
        events[bisect(starts, row.position)][1].append(row)
    return events


def read_pairing(
    row: Form,
    parse_rating: Callable[[str], float],
    *,
    zero_is_unrated: bool = True,
    may_be_planned: bool = False,
) -> Pairing:
    has_no_result = row.text("result") == TO_PLAY and (may_be_planned or _needs_no_opponent(row))
    score, status = (None if has_no_result else row.require("result", values.parse_result)) or (
        LOSS,
        Status.PLAYED,
    )
    if status is Status.PLAYED:
        status = row.get("status", _parse_status) or status
    word = values.normalise(row.text("opponent"))
    unrated = word in values.UNRATED_WORDS and (zero_is_unrated or word != "0")
    opponent = None if unrated else row.get("opponent", parse_rating)
    return Pairing(opponent or 0, score, Status.UNRATED if unrated and status is Status.PLAYED else status)


def _filled_rows(form: Form, *extra: str, several_events: bool) -> list[Form]:
    """A row with no opponent yet is waiting to be filled in."""
    if not several_events and form.rows("event"):
        raise InputError("one_event_only", field="event")
    return [
        row
        for row in form.rows("opponent", "result", "status", *extra)
        if row.text("opponent") or _needs_no_opponent(row)
    ]


def _needs_no_opponent(row: Form) -> bool:
    _, status = values.RESULTS.get(values.normalise(row.text("result")), (LOSS, Status.PLAYED))
    return status is not Status.PLAYED or row.text("status") not in ("", Status.PLAYED)
