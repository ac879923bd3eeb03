"""Everything that was loaded, as one run of games in date order, and an account of the rest."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from elo_core.readers.duplicates import sift
from elo_core.readers.files import LoadedFile, Loader
from elo_core.readers.form import Form
from elo_core.readers.game import Game, Record, Skipped
from elo_core.readers.question import Question
from elo_core.readers.sheets.grid import Sheet
from elo_core.rules.working import Note

PASTED = "pasted"
ANSWER_FIELDS = ("date_order", "scores_of", "column.")
MERGE = "merge."

Pairs = tuple[tuple[str, str], ...]


class Collection(NamedTuple):
    """Every record read is in `games` or in `skipped`. While there are `questions`, their files are unread."""

    games: Sequence[Game]
    skipped: Sequence[Skipped]
    notes: Sequence[Note] = ()
    questions: Sequence[Question] = ()
    rosters: Sequence[Sheet] = ()
    """The sheets that could be a roster."""


def collect(form: Form) -> Collection:
    """The form's files and pasted text, read with its answers to any questions, and its merged names."""
    files = (*form.files, *_pasted(form.starting_with(PASTED).get(PASTED, "")))
    return _collect(
        files, tuple(form.starting_with(ANSWER_FIELDS).items()), tuple(merged_names(form).items())
    )


def merged_names(form: Form) -> dict[str, str]:
    """Each name that the user has merged away, and the name that it ends up as."""
    merges: dict[str, str] = {}
    for field, into in form.starting_with(MERGE).items():
        name, into = field.removeprefix(MERGE), merges.get(into, into)
        if name != into:
            merges = {old: into if new == name else new for old, new in merges.items()} | {name: into}
    return merges


@lru_cache(maxsize=1)
def _pasted(text: str) -> Sequence[LoadedFile]:
    loader = Loader()
    if text.strip():
        loader.add_text(PASTED, text)
    return loader.files


@lru_cache(maxsize=1)  # the browser asks again at every keystroke
def _collect(files: tuple[LoadedFile, ...], answers: Pairs, merges: Pairs) -> Collection:
    reading, names = _Reading(dict(answers)), dict(merges)
    games_by_file, skipped = [], []
    for file in sorted(files, key=_by_name):
        records = reading.records(file)
        if names:
            records = [_renamed(record, names) for record in records]
        games = [record for record in records if type(record) is Game]
        games_by_file.append(games)
        if len(games) < len(records):
            skipped += [record for record in records if isinstance(record, Skipped)]
    sifted = sift([games for games in games_by_file if games])
    skipped += [Skipped(copy.source, "duplicate", {"other": kept.source}) for copy, kept in sifted.copies]
    notes = reading.notes + [
        Note(
            "possible_duplicate" if a.score == b.score else "possible_conflict",
            {"one": a.source, "other": b.source},
        )
        for a, b in sifted.doubts
    ]
    return Collection(in_date_order(sifted.games), skipped, notes, reading.questions, reading.rosters)


def _by_name(file: LoadedFile) -> str:
    """Numbers in a name sort as numbers: week 2 comes before week 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), file.name)


def _renamed(record: Record, names: Mapping[str, str]) -> Record:
    game = record if isinstance(record, Game) else record.game
    if not game or (game.first not in names and game.second not in names):
        return record
    first, second = written = game.first, game.second
    game = game._replace(
        first=names.get(first, first), second=names.get(second, second), written_names=written
    )
    return game if isinstance(record, Game) else record._replace(game=game)


class _Reading:
    """Finishes reading files with the user's answers, and gathers what turns up besides records."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.notes: list[Note] = []
        self.questions: list[Question] = []
        self.rosters: list[Sheet] = []

    def records(self, file: LoadedFile) -> Sequence[Record]:
        if file.read_with:
            try:
                return list(file.read_with(self._answers))
            except Question as question:
                self.questions.append(question)
        return self._sheet_records(file) if file.sheets else file.records

    def _sheet_records(self, file: LoadedFile) -> list[Record]:
        from elo_core.readers.sheets import games, roster  # other formats need not load these

        records: list[Record] = []
        unused = []
        for sheet in file.sheets:
            try:
                found = games.read(sheet, self._answers)
            except Question as question:
                self.questions.append(question)
                continue
            if found is not None:
                records += found
            elif roster.find_columns(sheet):
                self.rosters.append(sheet)
                self.notes.append(Note("sheet_is_roster", {"sheet": sheet.name}))
            else:
                unused.append(sheet.name)
        if len(unused) == len(file.sheets):
            return [Skipped(file.name, "unknown_format")]
        self.notes += [Note("sheet_not_games", {"sheet": name}) for name in unused]
        return records


def in_date_order(games: Sequence[Game]) -> list[Game]:
    """Dated games are sorted among their own places; ties and undated games keep the order given."""
    day = attrgetter("date")
    dated = sorted(filter(day, games), key=day)
    if len(dated) == len(games):
        return dated
    in_order = iter(dated)
    return [next(in_order) if game.date else game for game in games]
