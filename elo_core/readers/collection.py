"""Everything that was loaded, as one run of games in date order, and an account of the rest."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from elo_core.readers.duplicates import sift
from elo_core.readers.files import LoadedFile, Loader
from elo_core.readers.form import Form
from elo_core.readers.game import Game, Record, Skipped
from elo_core.readers.sheets import games as sheet_games
from elo_core.readers.sheets.layout import Question
from elo_core.rules.working import Note

PASTED = "pasted"
ANSWER_FIELDS = ("date_order", "scores_of", "column.")


class Collection(NamedTuple):
    """Every record read is in `games` or in `skipped`. While there are `questions`, sheets are unread."""

    games: Sequence[Game]
    skipped: Sequence[Skipped]
    notes: Sequence[Note] = ()
    questions: Sequence[Question] = ()


def collect(form: Form) -> Collection:
    """The form's files and pasted text, read with its answers to any questions."""
    files = (*form.files, *_pasted(form.starting_with(PASTED).get(PASTED, "")))
    return _collect(files, tuple(form.starting_with(ANSWER_FIELDS).items()))


@lru_cache(maxsize=1)
def _pasted(text: str) -> Sequence[LoadedFile]:
    loader = Loader()
    if text.strip():
        loader.add_text(PASTED, text)
    return loader.files


@lru_cache(maxsize=1)  # the browser asks again at every keystroke
def _collect(files: tuple[LoadedFile, ...], answers: tuple[tuple[str, str], ...]) -> Collection:
    games_by_file, skipped = [], []
    notes: list[Note] = []
    questions: list[Question] = []
    for file in sorted(files, key=_by_name):
        records = _records(file, dict(answers), notes, questions)
        games_by_file.append([record for record in records if isinstance(record, Game)])
        skipped += [record for record in records if isinstance(record, Skipped)]
    sifted = sift([games for games in games_by_file if games])
    skipped += [Skipped(copy.source, "duplicate", {"other": kept.source}) for copy, kept in sifted.copies]
    notes += [Note("possible_duplicate", {"one": a.source, "other": b.source}) for a, b in sifted.doubts]
    return Collection(in_date_order(sifted.games), skipped, notes, questions)


def _by_name(file: LoadedFile) -> str:
    """Numbers in a name sort as numbers: week 2 comes before week 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), file.name)


def _records(
    file: LoadedFile, answers: Mapping[str, str], notes: list[Note], questions: list[Question]
) -> Sequence[Record]:
    if not file.sheets:
        return file.records
    records: list[Record] = []
    unused = []
    for sheet in file.sheets:
        try:
            found = sheet_games.read(sheet, answers)
        except Question as question:
            questions.append(question)
            continue
        if found is None:
            unused.append(sheet.name)
        records += found or []
    if len(unused) == len(file.sheets):
        return [Skipped(file.name, "unknown_format")]
    notes += [Note("sheet_not_games", {"sheet": name}) for name in unused]
    return records


def in_date_order(games: Sequence[Game]) -> list[Game]:
    """Dated games are sorted among their own places; ties and undated games keep the order given."""
    dated = iter(sorted([game for game in games if game.date], key=lambda game: game.date or date.min))
    return [next(dated) if game.date else game for game in games]
