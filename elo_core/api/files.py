"""The library's functions for many games. Kept apart so that a single calculation loads no reader."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from elo_core import tools
from elo_core.analysis.lists.ranking import RatingList as RatingList
from elo_core.analysis.records.collection import Records as Records
from elo_core.api.asking import answered
from elo_core.formats.sources import load
from elo_core.model.errors import InputError
from elo_core.model.game import Game as Game
from elo_core.model.game import Side as Side
from elo_core.model.game import Skipped
from elo_core.present.wording import sentence
from elo_core.tools.files.question import GamesQuestion
from elo_core.tools.openings.question import Openings, OpeningsQuestion


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Records hold no cycles, and Python would search them for some again and again as they pile up."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def read_games(*sources: object, **options: Any) -> Records:
    """Each source is a path, an open file, an iterable of row mappings, or a pandas or Polars frame.

    The options settle what a table leaves ambiguous: `date_order`, `columns` and `scores_of`.
    """
    return answered(lambda: GamesQuestion(**options), lambda: load(sources))


def why_skipped(record: Skipped) -> str:
    return sentence(record)


def rate_openings(records: Records | Iterable[Game], **options: Any) -> Openings:
    """One person's shogi results by opening, for each site. Without `players`, the commonest name is used."""
    return answered(lambda: OpeningsQuestion(**options), lambda: _records(records))


def rate_list(records: Records | Iterable[Game], system: str | None = None, **options: object) -> RatingList:
    """Everyone's rating after the games. The options are those of `elo list`.

    `roster` is a source as for `read_games`, a mapping from name to rating, or the last period's list.
    """
    values = {"system": system, **options}
    found: RatingList = answered(lambda: tools.commands()["list"].ask(values), lambda: _records(records))
    return found


def _records(given: Records | Iterable[Game]) -> Records:
    records = given if isinstance(given, Records) else Records(given)  # type: ignore[arg-type]
    games = list(records.games)
    for number, game in enumerate(games, 1):
        if not isinstance(game, Game):
            raise InputError("not_games", value=type(game).__name__)
        if game.score not in (0, 0.5, 1):
            raise InputError("not_a_result", value=game.score).at("score", row=number)
    return records._replace(games=games)
