"""Everything that was loaded, as one run of games in date order, and an account of the rest."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from elo_core.analysis.records import exported
from elo_core.analysis.records.duplicates import Sifter
from elo_core.analysis.records.identity import distinct_sides, identify, renamed
from elo_core.analysis.records.order import in_order
from elo_core.formats.doubt import Doubt
from elo_core.formats.findings import Findings, Understood
from elo_core.formats.loaded import LoadedFile
from elo_core.model.game import Game, Side, Skipped
from elo_core.model.pairing import Rows
from elo_core.model.working import Note, Step


class Records(NamedTuple):
    """Every record read is in `games` or in `skipped`. While there are `doubts`, their files are unread."""

    games: Sequence[Game]
    skipped: Sequence[Skipped] = ()
    notes: Sequence[Note] = ()
    doubts: Sequence[Doubt] = ()
    understood: Sequence[Understood] = ()
    rosters: Sequence[Any] = ()
    """The tables that could be a roster."""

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
        row |= {"first_strategies": list(first.strategies), "second_strategies": list(second.strategies)}
        row |= {"first_castles": list(first.castles), "second_castles": list(second.castles)}
        row |= {"type": details.game_type, "handicap": details.handicap, "plies": details.plies}
    return row


def read_files(files: Iterable[LoadedFile], answers: Mapping[str, str], merges: Mapping[str, str]) -> Records:
    found = Findings()
    for file in sorted(files, key=_by_name):
        file.read(answers, found)
    games = [record for record in found.records if type(record) is Game]
    skipped = (
        [record for record in found.records if isinstance(record, Skipped)]
        if len(games) < len(found.records)
        else []
    )
    records = Records(games, skipped, found.notes, found.doubts, found.understood, found.rosters)
    try:
        if not found.doubts:
            records, sides = _identified(records, merges)
            games, skipped = exported.sift(records.games, records.skipped, answers)
            notes = [*records.notes, *_unread_ratings(games, sides)]
            records = records._replace(games=in_order(games), skipped=skipped, notes=notes)
    except Doubt as doubt:
        return records._replace(doubts=[doubt])
    return records


def arrange(given: Records, answers: Mapping[str, str], merges: Mapping[str, str]) -> Records:
    """Games that were read before, or made by a program. A merge may show that two of them are one."""
    try:
        records, _sides = _identified(given, merges)
        if merges:
            known = [copy.game for copy in records.skipped if copy.code == "duplicate" and copy.game]
            games = sorted([*records.games, *known], key=lambda game: game.file)
            _kept, copies = Sifter(games, [game.file for game in games], answers).sift()
            old = set(map(id, known))
            new = {id(copy.game): copy for copy in copies if id(copy.game) not in old}
            games = [game for game in records.games if id(game) not in new]
            records = records._replace(games=games, skipped=[*records.skipped, *new.values()])
    except Doubt as doubt:
        return given._replace(doubts=[doubt])
    return records._replace(games=in_order(records.games))


def _identified(records: Records, merges: Mapping[str, str]) -> tuple[Records, list[Side]]:
    """With one name for each player, and the sides as they were read."""
    games = [*records.games, *(record.game for record in records.skipped if record.game)]
    sides = distinct_sides(games)
    if not (names := identify(games, sides, merges)):
        return records, sides
    games = renamed(games, names)
    unplayed = iter(games[len(records.games) :])
    plain = {name: new for (name, number), new in names.items() if not number}
    skipped = [
        r._replace(
            game=r.game and next(unplayed),
            names=tuple(plain.get(n, n) for n in r.names),
            unplayed=r.unplayed and renamed([r.unplayed], names)[0],
        )
        for r in records.skipped
    ]
    return records._replace(games=games[: len(records.games)], skipped=skipped), sides


def _unread_ratings(games: Sequence[Game], sides: Sequence[Side]) -> list[Note]:
    notes = {}
    for game in games if any(side.unread for side in sides) else ():
        for side in game.sides:
            if side.unread and (side.name, side.unread) not in notes:
                values = {"other": game.source, "name": side.name, "value": side.unread}
                notes[side.name, side.unread] = Note("odd_rating", values)
    return list(notes.values())


def _by_name(file: LoadedFile) -> str:
    """Numbers in a name sort as numbers: week 2 comes before week 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), file.name)
