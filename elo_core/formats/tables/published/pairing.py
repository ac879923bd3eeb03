"""A cross-table's games. Each stands in both players' rows, which must agree, and so should the points."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from elo_core.formats.tables.columns import Roles
from elo_core.formats.tables.published.entries import Entry, first_colour
from elo_core.formats.tables.published.heading import Heading
from elo_core.formats.tables.published.players import cell_at
from elo_core.model.game import CHESS, SHOGI, About, Game, Record, ShogiDetails, Side, Skipped, place
from elo_core.model.pairing import DRAW, LOSS
from elo_core.model.text import normalise
from elo_core.model.working import Note

_AGREEING_SHARE = 0.6


class Seat(NamedTuple):
    """A player's row. An entry's opponent is a place among the seats; a cell that cannot be read stays as text."""

    line: int
    side: Side
    entries: Mapping[int, Entry | str]


class Published(NamedTuple):
    roles: Roles | None
    heading: Heading
    records: Sequence[Record]
    notes: Sequence[Note] = ()


class CrossTable:
    """Where there are no `rounds`, an entry's key is its cycle times the number of seats, plus its opponent."""

    def __init__(self, roles: Roles, heading: Heading, seats: Sequence[Seat], *, rounds: int) -> None:
        self._roles, self._heading, self._seats, self._rounds = roles, heading, seats, rounds
        entries = [entry for seat in seats for entry in seat.entries.values() if isinstance(entry, Entry)]
        self._white = first_colour({entry.colour for entry in entries})
        is_shogi = self._white == "先" or any(e.handicap for e in entries) or "rank" in roles.of
        is_chess = self._white or "title" in roles.of
        kind = SHOGI if is_shogi else CHESS if is_chess else ""
        self._about = About(
            kind,
            bool(self._white),
            ends=heading.end,
            time_control=heading.time_control,
            rounds=heading.rounds,
        )

    def read(self) -> Published:
        return Published(self._roles, self._heading, list(self._records()), self._points_notes())

    def _records(self) -> Iterator[Record]:
        seats = self._seats
        for key, at in sorted((key, at) for at, seat in enumerate(seats) for key in seat.entries):
            seat, entry = seats[at], seats[at].entries[key]
            number = str(key) if self._rounds else ""
            values = {"number": number or "–", "name": seat.side.name}
            if isinstance(entry, str):
                yield Skipped(
                    self._place(seat), "bad_entry", {**values, "value": entry}, names=(seat.side.name,)
                )
            elif not isinstance(entry.opponent, int):
                game = self._game(seat, Side(""), entry.score or LOSS, number)
                yield Skipped(game.source, "round_bye", values, names=(seat.side.name,), unplayed=game)
            else:
                other = seats[entry.opponent]
                reply = other.entries.get(key if self._rounds else key - entry.opponent + at)
                if not isinstance(reply, Entry) or reply.opponent != at or other is seat:
                    game = self._game(seat, other.side, entry.score or LOSS, number)
                    yield Skipped(game.source, "sides_differ", {**values, "other": other.side.name}, game)
                elif (self._order(entry), at) < (self._order(reply), entry.opponent):
                    yield self._record(seat, other, entry, reply, number)

    def _order(self, entry: Entry) -> bool:
        """False for White, and for the one who receives a handicap."""
        return entry.gives or entry.colour != self._white

    def _record(self, seat: Seat, other: Seat, entry: Entry, reply: Entry, number: str) -> Record:
        game = self._game(
            seat, other.side, DRAW if entry.score is None else entry.score, number, entry.handicap
        )
        values = {"number": number or "–", "name": seat.side.name, "other": other.side.name}
        if entry.score is None and reply.score is None:
            return Skipped(game.source, "to_play", values, game)
        total = None if entry.score is None or reply.score is None else entry.score + reply.score
        if entry.is_forfeit or reply.is_forfeit:
            values["value"] = "" if total else "0-0"
            return Skipped(
                game.source, "round_forfeit" if number else "forfeit", values, names=game.names, unplayed=game
            )
        return game if total == 1 else Skipped(game.source, "sides_differ", values, game)

    def _game(
        self, seat: Seat, opponent: Side, score: float, number: str, handicap: str | None = None
    ) -> Game:
        return Game(
            seat.side,
            opponent,
            score,
            self._heading.start,
            file=self._roles.block.sheet.name,
            line=seat.line,
            event=self._heading.name,
            round=number,
            shogi=ShogiDetails(handicap=handicap) if self._about.kind == SHOGI else None,
            about=self._about,
        )

    def _place(self, seat: Seat) -> str:
        return place(self._roles.block.sheet.name, seat.line)

    def _points_notes(self) -> list[Note]:
        """The points are in the column that most rows add up to."""
        totals = [
            sum(e.score or 0 for e in seat.entries.values() if isinstance(e, Entry)) for seat in self._seats
        ]
        rows, used = [cells for _, cells in self._roles.block.body], self._roles.of.values()
        columns = [c for c in self._roles.columns if c not in used and c.about != "standing"]
        stated = {column: [points_of(cell_at(cells, column.at)) for cells in rows] for column in columns}
        agreeing = {
            column: sum(map(float.__eq__, each, map(float, totals))) for column, each in stated.items()
        }
        best = max(agreeing, key=lambda column: (agreeing[column], column.about == "score"), default=None)
        if not best or agreeing[best] < _AGREEING_SHARE * len(rows):
            return []
        self._roles.give("score", best)
        return [
            Note(
                "points_differ",
                {"other": self._place(seat), "name": seat.side.name, "stated": given, "score": total},
            )
            for seat, given, total in zip(self._seats, stated[best], totals, strict=True)
            if given >= 0 and given != total
        ]


def points_of(cell: str) -> float:
    """Below zero if there are none."""
    text = normalise(cell[:12].replace("½", ".5")).replace(",", ".").replace(" ", "")
    return float(text) if text.replace(".", "", 1).isdecimal() else -1.0
