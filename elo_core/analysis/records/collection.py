"""Everything that was loaded, as one run of games in date order, and an account of the rest."""

import re
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from elo_core.analysis.records.duplicates import sift
from elo_core.formats.doubt import Doubt
from elo_core.formats.loader import LoadedFile
from elo_core.formats.tables.grid import Sheet
from elo_core.model.game import Game, Record, Skipped
from elo_core.model.names import tidy_name
from elo_core.model.pairing import Rows
from elo_core.model.working import Note, Step


class Records(NamedTuple):
    """Every record read is in `games` or in `skipped`. While there are `doubts`, their files are unread."""

    games: Sequence[Game]
    skipped: Sequence[Skipped] = ()
    notes: Sequence[Note] = ()
    doubts: Sequence[Doubt] = ()
    rosters: Sequence[Sheet] = ()
    """The sheets that could be a roster."""

    @property
    def steps(self) -> Sequence[Step]:
        return ()

    def rows(self) -> Rows:
        return list(map(_row, self.games))

    def __repr__(self) -> str:
        return f"<Records: {len(self.games)} games, {len(self.skipped)} skipped>"


def _row(game: Game) -> dict[str, object]:
    first, second = game.sides
    row: dict[str, object] = {
        "first": first.name or None,
        "second": second.name or None,
        "first_rating": first.rating,
        "second_rating": second.rating,
        "score": game.score,
        "date": game.date,
        "time": game.time or None,
        "source": game.source,
        "site": game.site or None,
        "first_id": first.id or None,
        "second_id": second.id or None,
        "ending": game.ending,
    }
    if details := game.shogi:
        row |= {"first_opening": first.opening, "second_opening": second.opening}
        row |= {"first_rank": first.rank, "second_rank": second.rank}
        row |= {"type": details.game_type, "handicap": details.handicap, "plies": details.plies}
    return row


def read_files(files: Iterable[LoadedFile], answers: Mapping[str, str], merges: Mapping[str, str]) -> Records:
    reading, names = _Reading(answers), final_names(merges)
    records = [record for file in sorted(files, key=_by_name) for record in reading.records(file)]
    if names:
        records = [_renamed(record, names) for record in records]
    games = [record for record in records if type(record) is Game]
    skipped = (
        [record for record in records if isinstance(record, Skipped)] if len(games) < len(records) else []
    )
    sifted = sift(games)
    notes = reading.notes + [
        Note(
            "possible_duplicate" if a.score == b.score else "possible_conflict",
            {"one": a.source, "other": b.source},
        )
        for a, b in sifted.doubts
    ]
    return Records(
        in_date_order(sifted.games), [*skipped, *sifted.copies], notes, reading.doubts, reading.rosters
    )


def arrange(given: Records, merges: Mapping[str, str]) -> Records:
    """Games that were read before, or made by a program. A merge may show that two of them are one."""
    if not (names := final_names(merges)):
        return given._replace(games=in_date_order(given.games))
    games = [_renamed_game(game, names) for game in given.games]
    known = [
        _renamed_game(copy.game, names) for copy in given.skipped if copy.code == "duplicate" and copy.game
    ]
    copies = {id(copy.game): copy for copy in sift([*games, *known]).copies}
    skipped = [*given.skipped, *(copies[id(game)] for game in games if id(game) in copies)]
    return given._replace(
        games=in_date_order([game for game in games if id(game) not in copies]), skipped=skipped
    )


def final_names(merges: Mapping[str, str]) -> dict[str, str]:
    """Each name that the user has merged away, and the name that it ends up as."""
    final: dict[str, str] = {}
    for name, into in (map(tidy_name, merge) for merge in merges.items()):
        if name != (into := final.get(into, into)):
            final = {old: into if new == name else new for old, new in final.items()} | {name: into}
    return final


def _by_name(file: LoadedFile) -> str:
    """Numbers in a name sort as numbers: week 2 comes before week 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), file.name)


def _renamed(record: Record, names: Mapping[str, str]) -> Record:
    if isinstance(record, Game):
        return _renamed_game(record, names)
    return record._replace(game=record.game and _renamed_game(record.game, names))


def _renamed_game(game: Game, names: Mapping[str, str]) -> Game:
    if game.first not in names and game.second not in names:
        return game
    one, other = (
        side._replace(name=names.get(side.name, side.name), written=side.name) for side in game.sides
    )
    return game._replace(sides=(one, other))


class _Reading:
    """Finishes reading files with the user's answers, and gathers what turns up besides records."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.notes: list[Note] = []
        self.doubts: list[Doubt] = []
        self.rosters: list[Sheet] = []

    def records(self, file: LoadedFile) -> Sequence[Record]:
        if file.read_with:
            try:
                return list(file.read_with(self._answers))
            except Doubt as doubt:
                self.doubts.append(doubt)
        return self._sheet_records(file) if file.sheets else file.records

    def _sheet_records(self, file: LoadedFile) -> list[Record]:
        from elo_core.formats.tables import games, roster  # other formats need not load these

        records: list[Record] = []
        unused = []
        for sheet in file.sheets:
            try:
                found = games.read(sheet, self._answers)
            except Doubt as doubt:
                self.doubts.append(doubt)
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
