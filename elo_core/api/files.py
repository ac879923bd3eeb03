"""The library's public functions for files. Kept apart so that a single calculation loads no reader."""

from __future__ import annotations

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from elo_core.analysis.lists.ranking import RatingList as RatingList
from elo_core.api.asking import messages, option_fields
from elo_core.present.wording.records import skipped_text
from elo_core.readers.collection import MERGE
from elo_core.readers.files import LoadedFile
from elo_core.readers.form import Fields, Form
from elo_core.readers.game import Game as Game
from elo_core.readers.game import Skipped
from elo_core.readers.paths import load_paths
from elo_core.rules.working import Note
from elo_core.tools import games as games_tool
from elo_core.tools import openings, rating_list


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


def rate_list(
    records: Records,
    system: Literal["classic", "fide", "shogi", "glicko2"] = "classic",
    *,
    roster: str | os.PathLike[str] | None = None,
    k: float | None = None,
    start: float | None = None,
    file_ratings: bool = True,
    merge: Mapping[str, str] | None = None,
    cap: bool = True,
    time_control: Literal["standard", "rapid", "blitz"] = "standard",
    date: datetime.date | str | None = None,
    one_event: bool = False,
    rd: float | None = None,
    tau: float | None = None,
) -> RatingList:
    """Everyone's rating after the games. `merge` maps a name to the one that it should count as."""
    options: dict[str, object] = {
        "system": system,
        "k": k,
        "start": start,
        "file_ratings": file_ratings,
        "cap": cap,
    }
    options |= {"time_control": time_control, "date": date, "one_event": one_event, "rd": rd, "tau": tau}
    form = _form(records, **options, **{MERGE + name: into for name, into in (merge or {}).items()})
    with messages():
        form.roster = load_paths([roster] if roster else [])
        return rating_list.calculate(rating_list.read(games_tool.read(form), form, datetime.date.today()))


def _form(records: Records, **options: object) -> Form:
    return Form.of([*records.answers, *option_fields(**options)], records.files)
