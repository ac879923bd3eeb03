"""The library's public functions for files. Kept apart so that a single calculation loads no reader."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from elo_core.api.calculations import messages
from elo_core.present.wording.records import skipped_text
from elo_core.readers.files import LoadedFile
from elo_core.readers.form import Fields, Form
from elo_core.readers.game import Game as Game
from elo_core.readers.game import Skipped
from elo_core.readers.paths import load_paths
from elo_core.rules.working import Note
from elo_core.tools import games as games_tool
from elo_core.tools import openings


class Records(NamedTuple):
    """What `read_games` found. Every record is in `games`, in date order, or in `skipped`."""

    games: Sequence[Game]
    skipped: Sequence[Skipped]
    notes: Sequence[Note]
    files: Sequence[LoadedFile]
    answers: Fields

    def __repr__(self) -> str:
        return f"<Records: {len(self.games)} games, {len(self.skipped)} skipped>"


def read_games(
    *paths: str | os.PathLike[str],
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    columns: Mapping[str, str] | None = None,
    scores_of: Literal["white", "player"] | None = None,
) -> Records:
    """Reads files, folders and ZIP files. The keywords answer what a sheet leaves ambiguous."""
    answers: Fields = [("date_order", date_order or ""), ("scores_of", scores_of or "")]
    answers += [(f"column.{role}", column) for role, column in (columns or {}).items()]
    with messages():
        files = load_paths(paths)
        found = games_tool.read(Form.of(answers, files)).collection
    return Records(found.games, found.skipped, found.notes, files, answers)


def why_skipped(record: Skipped) -> str:
    return skipped_text(record)


def rate_openings(
    records: Records, *, players: Iterable[str] = (), start: int | None = None
) -> openings.Openings:
    """One person's shogi results by opening, for each site. Without `players`, the commonest name is used."""
    names = players if isinstance(players, str) else "\n".join(players)
    form = _form(records, player=names, start=start)
    with messages():
        return openings.calculate(games_tool.read(form), form)


def _form(records: Records, **options: object) -> Form:
    named = [(name, str(value)) for name, value in options.items() if value is not None]
    return Form.of([*records.answers, *named], records.files)
