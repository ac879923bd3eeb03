"""A sheet's rows as games.

A row names the two sides (White and Black, 先手 and 後手), or a winner and a loser, or is one
person's own record of a game: player and opponent, where the names may be left out.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache

from elo_core.fields.kinds import MAX_RATING
from elo_core.formats.doubt import Doubt, answer_for
from elo_core.formats.shogi import words
from elo_core.formats.shogi.openings import ranging_type
from elo_core.formats.tables.dates import Dates, read_time, settle_dates
from elo_core.formats.tables.grid import Sheet
from elo_core.formats.tables.headers import role_of, squeeze
from elo_core.formats.tables.layout import Layout, find_layout
from elo_core.formats.tables.results import Scored, read_rating, read_result
from elo_core.model.errors import InputError
from elo_core.model.game import Game, Record, ShogiDetails, Side, Skipped, place
from elo_core.model.names import tidy_name
from elo_core.model.pairing import DRAW, LOSS, WIN

_BYES = frozenset({"bye", "-", "バイ", "抜け番", "休み"})
_SECOND_SIDE = {"first": False, "second": True}
_START_LABELS = ("startingrating", "開始時のr点")


def read(sheet: Sheet, answers: Mapping[str, str]) -> list[Record] | None:
    """None if the sheet is not a table of games. Raises a `Doubt` where it is ambiguous."""
    layout = find_layout(sheet, answers)
    if layout is None:
        return None
    records = list(_Rows(sheet, layout, answers).records())
    if sheet.broken_at:
        records.append(Skipped(place(sheet.name, sheet.broken_at), "open_quote"))
    return records or [Skipped(sheet.name, "no_games")]


class _Rows:
    def __init__(self, sheet: Sheet, layout: Layout, answers: Mapping[str, str]) -> None:
        self._sheet, self._layout, self._answers = sheet, layout, answers
        roles = layout.columns.keys()
        pairs = (("first", "second"), ("winner", "loser"))
        self._people = next((pair for pair in pairs if roles >= set(pair)), ("player", "opponent"))
        self._own = self._people[0] == "player"
        self._rating_roles = [f"{person}_rating" for person in self._people]
        self._is_shogi = any(
            role.endswith(("_opening", "_rank")) or role in ("type", "handicap") for role in roles
        )
        self._is_shogi &= self._own or "first_opening" in roles or "handicap" in roles
        self._dates = self._read_dates()

    def records(self) -> Iterator[Record]:
        columns, header = self._layout.columns.items(), self._layout.header
        start = self._stated_start()
        for line, cells in self._layout.body:
            if cells == header:
                continue  # repeated above each round or page
            row = {role: cells[at] for role, at in columns if at < len(cells) and cells[at]}
            try:
                record = self._game(row, line)
            except InputError as error:
                record = Skipped(place(self._sheet.name, line), error.code, error.values)
            if start and isinstance(record, Game) and record.first_rating is None:
                record, start = (
                    record._replace(sides=(record.sides[0]._replace(rating=start), record.sides[1])),
                    None,
                )
            yield record

    def _game(self, row: dict[str, str], line: int) -> Record:
        one, other = self._people
        names = tidy_name(row.get(one, "")), tidy_name(row.get(other, ""))
        if not all(names):
            if not (self._own and self._is_shogi):
                raise InputError(
                    "bye" if read_result(row.get("result", "")) == Skipped("", "bye") else "no_name"
                )
        elif names[0].lower() in _BYES or names[1].lower() in _BYES:
            raise InputError("bye")
        sides = (
            _side(names[0], row.get(self._rating_roles[0])),
            _side(names[1], row.get(self._rating_roles[1])),
        )
        if self._is_shogi:
            sides = _shogi_side(sides[0], row, one), _shogi_side(sides[1], row, other)
        swap = self._plays_second(row["side"]) if self._own and "side" in row else None
        result = self._result(row, names, swap)
        score = result if isinstance(result, float) else DRAW
        if swap:
            sides, score = sides[::-1], 1 - score
        game = tuple.__new__(Game, (
            sides, score, self._date(row.get("date")), self._sheet.name, line, row.get("event", ""), row.get("round", ""),
            read_time(row.get("time") or row.get("date", "")), row.get("moves", ""),
            (words.site_of(row["site"]) or row["site"]) if "site" in row and self._is_shogi else "", None,
            self._shogi_details(row, sides, swap) if self._is_shogi else None,
        ))  # fmt: skip
        if isinstance(result, float):
            return game
        cell = row.get("result") or row.get("winner", "")
        return Skipped(game.source, result.code, {"value": cell}, game if result.is_game else None)

    @staticmethod
    def _plays_second(side: str) -> bool | None:
        return _SECOND_SIDE.get(
            role_of(side) or "", {"w": False, "先": False, "b": True, "後": True}.get(squeeze(side))
        )

    def _result(self, row: dict[str, str], names: Sequence[str], swap: bool | None) -> float | Skipped:
        """The score of the row's first-named person, or why there is none."""
        if self._people[0] == "winner":
            return DRAW if read_result(row.get("result", "")) == Scored(DRAW) else WIN
        cell = row.get("result") or row.get("winner") or row.get("first_score") or row.get("player_score", "")
        if "result" not in row and "first_score" in row and "second_score" in row:
            cell = f"{row['first_score']}-{row['second_score']}"
        if cell and cell in names:
            return WIN if cell == names[0] else LOSS
        result = read_result(cell)
        if isinstance(result, Skipped):
            return result
        if result.by_side and self._own and swap is None:
            return Skipped("", "side_unknown")
        if swap and result.as_pair:
            # With Black, one player writes a win as 0-1 and another as 1-0.
            answer = answer_for(self._answers, self._sheet.name, "scores_of")
            if answer not in ("white", "player"):
                raise Doubt(self._sheet.name, "scores_of", "doubt_scores_of", [("white", ""), ("player", "")])
            return 1 - result.score if answer == "white" else result.score
        return 1 - result.score if swap and result.by_side else result.score

    def _shogi_details(
        self, row: dict[str, str], sides: tuple[Side, Side], swap: bool | None
    ) -> ShogiDetails:
        first, second = (side.opening for side in sides)
        return ShogiDetails(
            words.game_type_of(row.get("type", ""))
            or (ranging_type(first, second) if first and second else None),
            words.handicap_of(row.get("handicap", "")),
            owner=int(bool(swap)) if self._own else None,
            sides_known=self._people[0] == "first" or swap is not None,
        )

    def _read_dates(self) -> Dates:
        at = self._layout.columns.get("date")
        cells = [row[at] for _, row in self._layout.body if at is not None and at < len(row)]
        return settle_dates(cells, self._sheet.name, self._answers)

    def _date(self, cell: str | None) -> date | None:
        if cell and not self._dates[cell] and cell.strip("?.-/"):
            raise InputError("bad_date", value=cell)
        return self._dates[cell] if cell else None

    def _stated_start(self) -> float | None:
        """Our workbook keeps the starting rating above the header."""
        for _, cells in self._layout.above:
            if len(cells) > 1 and squeeze(cells[0]) in _START_LABELS and cells[1].isdecimal():
                return min(int(cells[1][:5]), MAX_RATING)
        return None


@lru_cache(maxsize=65536)
def _side(name: str, rating: str | None) -> Side:
    return Side(name, None if rating is None or words.rank_of(rating) is not None else read_rating(rating))


def _shogi_side(side: Side, row: Mapping[str, str], person: str) -> Side:
    rank = words.rank_of(row.get(f"{person}_rank") or row.get(f"{person}_rating", ""))
    return side._replace(rank=rank, opening=words.opening_of(row.get(f"{person}_opening", "")))
