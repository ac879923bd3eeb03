"""A table's rows as games. It works a column at a time, and reads each different cell once."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import date, timedelta
from functools import cache
from itertools import repeat
from typing import cast

from elo_core.fields.kinds import MAX_RATING
from elo_core.formats.online import online_site
from elo_core.formats.shogi import words
from elo_core.formats.shogi.openings import ranging_type
from elo_core.formats.shogi.strategies import from_header
from elo_core.formats.tables.cells import BYES, DITTOS, Holds, holds, plays_second, read_rating, read_result
from elo_core.formats.tables.columns import Roles
from elo_core.formats.tables.dates import DAYS_TO_1904, DateColumn, read_month, read_time, settle_dates
from elo_core.formats.tables.grid import UNCOMPUTED, Rows
from elo_core.formats.tables.headers import squeeze
from elo_core.formats.tables.numbering import by_number
from elo_core.formats.tables.outcomes import Outcomes
from elo_core.formats.tables.people import OWN, SIDES, People
from elo_core.formats.tables.split import is_title
from elo_core.model.game import CHESS, SHOGI, About, Game, Record, ShogiDetails, Side, Skipped, place
from elo_core.model.names import LONGEST_NAME, name_key, tidy_name
from elo_core.model.pairing import DRAW

_START_LABELS = ("startingrating", "開始時のr点")
_ROUND_TITLE = re.compile(r"(?i)\b(?:round|runde|ronde|ronda|rd)\.? ?(\d+)|第?(\d+)回戦")
_CARRIED_DOWN = ("date", "round", "event")
_ENDINGS = {key: key for key in ("mate", "resignation", "time", "foul", "draw", "other")}
_KINDS = {"chess": CHESS, "チェス": CHESS, "shogi": SHOGI, "将棋": SHOGI}


class GameTable:
    """Raises a `Doubt` where the order of the dates, or whose score comes first, is unclear."""

    def __init__(self, roles: Roles, people: People, answers: Mapping[str, str]) -> None:
        self._roles, self._people, self._answers, self._block = roles, people, answers, roles.block
        self._is_export = "moves" in roles.of or "exported" in roles.of
        has = roles.of.keys()
        is_own_shogi = people == OWN and any(
            column.holds(Holds.RANK) or role.endswith(("_opening", "type"))
            for role, column in roles.of.items()
        )
        self._is_shogi = is_own_shogi or "handicap" in has or "first_opening" in has
        self.others: list[Skipped] = []
        self._known: set[str] = set()
        self._titles: dict[int, tuple[str, str]] = {}
        self._rows = self._game_rows()
        self._blank = [""] * len(self._rows)
        self._days = self._date_cells()
        self.dates: DateColumn = settle_dates(self._days, self._block.name, answers)

    def records(self) -> list[Record]:
        names = [self._cells(person) for person in self._people]
        numbers = [self._cells(f"{person}_id") for person in self._people]
        sides = list(map(self._sides, self._people, by_number(names, numbers)))
        colours = self._cells("side")
        scores = Outcomes(self._roles, self._people, self._answers).read(self._cells, names)
        day_of = self._day_of()
        times = self._cells("time") if "time" in self._roles.of else self._days
        file, new = self._block.sheet.name, tuple.__new__
        games: list[Game] = [
            new(Game, ((one, other), score, day, file, line, event, round_, time, moves, site, ending, None, about, None))
            for line, one, other, score, day, event, round_, time, moves, site, ending, about in zip(
                self._rows.lines, *sides, scores, map(day_of.get, self._days), self._cells("event"), self._rounds(),
                map(cache(read_time), times), self._cells("moves"), map(cache(self._site), self._cells("site")),
                map(_ENDINGS.get, self._cells("ending")), self._abouts(colours), strict=False,
            )
        ]  # fmt: skip
        if self._is_shogi or "side" in self._roles.of:
            games = list(
                map(
                    self._turned,
                    games,
                    colours,
                    self._cells("type"),
                    self._cells("handicap"),
                    self._cells("kind"),
                )
            )
        records = cast(list[Record], self._with_stated_start(games))
        for at in self._suspects(games, names, day_of):
            records[at] = self._checked(games[at], at, day_of)
        return sorted([*records, *self.others], key=_line) if self.others else records

    def owners(self, games: Sequence[Game]) -> list[str]:
        """Whose row each game is: the first name as it stands there, whichever side they had."""
        swapped = {
            line
            for (line, _), colour in zip(self._rows, self._cells("side"), strict=True)
            if colour and plays_second(colour)
        }
        return [game.sides[game.line in swapped].name for game in games]

    def _game_rows(self) -> Rows:
        """A title may give the rows below it their date or round."""
        used = [column.at for role, column in self._roles.of.items() if role in (*self._people, "result")]
        for _line_number, cells in self._block.above[-3:]:
            self._note_title(0, cells)
        body = self._block.body
        titles: set[int] = set()
        for row, cells in enumerate(body.cells):
            if len(cells) > 2 and cells[0] and cells[1] and cells[0] != cells[1]:
                continue
            if is_title(filled := [cell for cell in cells if cell != UNCOMPUTED]):
                text, source = next(filter(None, filled), ""), place(self._block.sheet.name, body.lines[row])
                if not text and any(cells[at] for at in used if at < len(cells)):
                    self.others.append(Skipped(source, "uncomputed"))
                elif text and not self._note_title(row - len(titles), cells):
                    self.others.append(Skipped(source, "not_a_game_row", {"value": text}))
                titles.add(row)
        return Rows.of([row for at, row in enumerate(body) if at not in titles]) if titles else body

    def _note_title(self, at: int, cells: Sequence[str]) -> bool:
        text = " ".join(dict.fromkeys(filter(None, cells)))[:200]
        number = _ROUND_TITLE.search(text)
        rest = _ROUND_TITLE.sub("", text).strip(" ,:-–()（）")
        day = (
            rest
            if Holds.DATE in holds(rest)
            and (at or number or (len(self._block.body) > 1 and self._has_more_titles()))
            else ""
        )
        if day or number:
            earlier = self._titles.get(at, ("", ""))
            self._titles[at] = day or earlier[0], (number[1] or number[2]) if number else earlier[1]
        return bool(day or number)

    def _has_more_titles(self) -> bool:
        """A lone date above the header may be the day on which the sheet was printed."""
        return any(
            is_title(cells) and Holds.DATE in holds(max(cells, key=len))
            for _, cells in self._block.body[:500]
        )

    def _cells(self, role: str) -> list[str]:
        """Ditto marks repeat the cell above, and so does a blank date, round or event."""
        if role not in self._roles.of:
            return self._blank
        at = self._roles.of[role].at
        cells = [row[at] if at < len(row) else "" for row in self._rows.cells]
        fills = role in (*_CARRIED_DOWN, "year", "month") and not (self._is_export or self._block.sheet.exact)
        repeats = DITTOS | {""} if fills else DITTOS
        if role in ("date", "round"):
            for start, title in self._titles.items():
                if start < len(cells) and not cells[start]:
                    cells[start] = title[role == "round"]
        return _carried_down(cells, repeats)

    def _from_titles(self, part: int) -> list[str]:
        if not self._titles:
            return self._blank
        return _carried_down([self._titles.get(at, ("", ""))[part] for at in range(len(self._rows))], {""})

    def _rounds(self) -> list[str]:
        return self._cells("round") if "round" in self._roles.of else self._from_titles(1)

    def _date_cells(self) -> list[str]:
        days = self._cells("date") if "date" in self._roles.of else self._from_titles(0)
        if "year" not in self._roles.of or (
            "date" in self._roles.of and self._roles.of["date"].holds(Holds.DATE)
        ):
            return days
        parts = zip(self._cells("year"), self._cells("month"), days, strict=True)
        return ["-".join(part.zfill(2) for part in each if part) if any(each[1:]) else "" for each in parts]

    def _day_of(self) -> dict[str, date | None]:
        shift = timedelta(DAYS_TO_1904 if self._block.sheet.days_from_1904 else 0)
        return {
            cell: day and day + shift if cell[:5].isdigit() and len(cell) != 8 else day
            for cell, day in self.dates.by_cell.items()
        }

    def _sides(self, person: str, names: Sequence[str]) -> list[Side]:
        @cache
        def side(
            name: str, rating: str, id: str = "", rank: str = "", opening: str = "", *shapes: str
        ) -> Side:
            grade = words.rank_of(rank or rating)
            number, unread = (None, "") if grade is not None and not rank else read_rating(rating)
            name = "" if name == UNCOMPUTED else tidy_name(name)
            return Side(
                name,
                number,
                id.strip("0?- ") and id,
                rank=grade,
                opening=words.opening_of(opening),
                unread=unread,
                strategies=from_header(shapes[0], castles=False) if shapes else (),
                castles=from_header(shapes[1], castles=True) if shapes[1:] else (),
            )

        facts = ("rating", "fide_id", "rank", "opening", "strategies", "castles")
        count = max(at for at, fact in enumerate(facts, 1) if at == 1 or f"{person}_{fact}" in self._roles.of)
        return list(map(side, names, *(self._cells(f"{person}_{fact}") for fact in facts[:count])))

    def _site(self, cell: str) -> str:
        return online_site(cell) or words.site_of(cell) or (cell if self._is_shogi or self._is_export else "")

    def _abouts(self, colours: Sequence[str]) -> Iterable[About]:
        names = self._roles.of.get(self._people[0])
        is_japanese = names is not None and squeeze(names.heading).startswith(("sente", "先手", "下手"))
        has_sides = self._people == SIDES and (not names or bool(names.person) or not self._block.header)

        @cache
        def about(
            day: str = "",
            colour: str = "",
            kind: str = "",
            key: str = "",
            exported: str = "",
            ladder: str = "",
        ) -> About:
            is_shogi = (self._is_shogi and not kind) or is_japanese
            return About(
                _KINDS.get(name_key(kind), SHOGI if is_shogi else ""),
                sides_known=has_sides or plays_second(colour) is not None,
                month=read_month(day),
                key=key,
                time_control=ladder,
                exported=exported or ("v=1" if self._is_export else ""),
            )

        months = any(read_month(cell) for cell, day in self.dates.by_cell.items() if not day)
        if not (months or self._roles.of.keys() & {"side", "kind", "key", "exported"}):
            return repeat(about())
        return map(
            about,
            self._days if months else repeat(""),
            colours,
            *map(self._cells, ("kind", "key", "exported", "ladder")),
        )

    def _turned(self, game: Game, colour: str, game_type: str, handicap: str, kind: str) -> Game:
        """Puts White or sente first, and adds what only shogi has."""
        swap = bool(plays_second(colour))
        if swap:
            game = game._replace(
                sides=game.sides[::-1], score=1 - game.score if isinstance(game.score, float) else game.score
            )
        if not self._is_shogi or game.about.kind != SHOGI:
            return game
        first, second = (side.opening for side in game.sides)
        named = words.game_type_of(game_type) or (ranging_type(first, second) if first and second else None)
        return game._replace(
            shogi=ShogiDetails(
                named, words.handicap_of(handicap), owner=int(swap) if self._people == OWN else None
            )
        )

    def _with_stated_start(self, games: list[Game]) -> list[Game]:
        """Our workbook keeps the starting rating above the header."""
        for _, cells in self._block.above:
            if games and len(cells) > 1 and squeeze(cells[0]) in _START_LABELS and cells[1].isdecimal():
                own, other = games[0].sides
                games[0] = games[0]._replace(
                    sides=(own._replace(rating=own.rating or min(int(cells[1][:5]), MAX_RATING)), other)
                )
        return games

    def _suspects(
        self, games: Sequence[Game], names: Sequence[Sequence[str]], day_of: Mapping[str, date | None]
    ) -> list[int]:
        """The rows that may be no game. Most tables have few, and need no second look at the rest."""
        self._known = {*names[0], *names[1]}
        odd = {
            name
            for name in self._known
            if not name or len(name) > LONGEST_NAME or name.lower() in BYES or name == UNCOMPUTED
        }
        undated = {cell for cell, day in day_of.items() if not day}
        width = len(self._block.header) or 10**6
        columns = zip(games, *names, self._days, self._rows.cells, strict=True)
        return [
            at
            for at, (game, one, other, day, cells) in enumerate(columns)
            if type(game.score) is not float
            or one in odd
            or other in odd
            or day in undated
            or len(cells) > width
        ]

    def _checked(self, game: Game, at: int, day_of: Mapping[str, date | None]) -> Record:
        """A row whose result cannot be read has the reason in its place."""
        cells, day = self._rows[at][1], self._days[at]
        reason = game.score if isinstance(game.score, Skipped) else None
        needs_names = self._people != OWN or ("player" in self._roles.of and not self._is_shogi)
        if any(name.lower() in BYES for name in game.names) or (
            not all(game.names) and read_result("bye") in map(read_result, cells)
        ):
            reason = Skipped("", "bye")
        elif needs_names and not all(game.names):
            return Skipped(game.source, "uncomputed" if UNCOMPUTED in cells else "no_name", names=game.names)
        elif max(map(len, game.names)) > LONGEST_NAME:
            return Skipped(
                game.source, "long_name", {"value": max(game.names, key=len), "number": LONGEST_NAME}
            )
        elif self._is_shifted(cells):
            return Skipped(game.source, "shifted", names=game.names)
        elif not reason and day.strip("?.-/") and not (day_of[day] or game.about.month):
            reason = Skipped("", "uncomputed" if day == UNCOMPUTED else "bad_date", {"value": day})
        if not reason:
            return game
        game = game._replace(score=game.score if isinstance(game.score, float) else DRAW)
        return reason._replace(source=game.source, game=game if reason.is_game else None, names=game.names)

    def _is_shifted(self, cells: Sequence[str]) -> bool:
        """A stray separator pushes a row's last cell past the header."""
        at = len(self._block.header)
        if (
            not self._block.header
            or at >= len(cells)
            or not cells[at]
            or cells[at - 1 : at + 1] == ("0", "5")
        ):
            return False
        is_usual = at < len(self._roles.columns) and 2 * len(self._roles.columns[at].values) > len(
            self._roles.columns[at].cells
        )
        return not is_usual and (
            cells[at] in self._known or bool(holds(cells[at]) - {Holds.TEXT, Holds.OPENING, Holds.SITE})
        )


def _carried_down(cells: list[str], repeats: Set[str]) -> list[str]:
    if repeats.isdisjoint(cells):
        return cells
    above = ""
    return [above := above if cell in repeats else cell for cell in cells]


def _line(record: Record) -> int:
    return record.line or 0 if isinstance(record, Game) else int(record.source.rpartition(":")[2])
