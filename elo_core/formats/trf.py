"""FIDE's tournament report: TRF16, and the player lines of later versions."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from elo_core.fields.kinds import EARLIEST_BIRTH_YEAR
from elo_core.formats.online import online_site
from elo_core.formats.tables.cells import read_rating
from elo_core.formats.tables.dates import read_dates, settle_dates
from elo_core.formats.tables.published.players import title_of
from elo_core.model.errors import InputError
from elo_core.model.game import CHESS, About, Game, Record, Side, Skipped, place
from elo_core.model.names import tidy_name
from elo_core.model.pairing import DRAW, LOSS, WIN

_SCORES = {"1": WIN, "=": DRAW, "½": DRAW, "0": LOSS}
_BYE_SCORES = _SCORES | {"u": WIN, "f": WIN, "+": WIN, "h": DRAW}
_NAME_END, _POINTS, _FIRST_ROUND, _ROUND_WIDTH = 47, 80, 91, 10
_HAS_POINTS = re.compile(r" [ 0-9][0-9][.,][0-9](?: |$)")
_CLOCK = re.compile(
    r"(?:g/?)?([0-9]{1,4}) ?(?:min\w*|m|['’])?\D{0,30}?(?:([0-9]{1,2}) ?(?:s\w*|['\"’”]*)\D{0,40}(?:1\D*)?)?"
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_ENTRY = re.compile(r"([ 0-9]{4}) ([wb\- ]) (.)  ")


class _Round(NamedTuple):
    opponent: int
    colour: str
    code: str


class _Line(NamedTuple):
    line: int
    side: Side
    rounds: Mapping[int, _Round]


def read(text: str, file: str, answers: Mapping[str, str]) -> Iterator[Record]:
    """Raises a `Doubt` if the order of day and month is unclear."""
    first_line = 1
    for event in (
        re.split(r"(?m)^(?=012 )", text) if text.count("\n012 ") + text.startswith("012 ") > 1 else [text]
    ):
        yield from _Tournament(event, file, first_line, answers).records()
        first_line += event.count("\n")


def _time_control(words: str, coded: str) -> str:
    """By the minutes for sixty moves. Later versions code it in seconds; the words may be anything."""
    if named := re.search("(?i)blitz|rapid|standard", words):
        return named[0].lower()
    if clock := re.fullmatch(r"([0-9]{1,5})(?:\+([0-9]{1,3}))?", coded):
        minutes = int(clock[1]) / 60 + int(clock[2] or 0)
    elif clock := _CLOCK.fullmatch(words.lower()):
        base = int(clock[1]) / (60 if int(clock[1]) >= 180 else 1)
        minutes = base + int(clock[2] or 0)
    else:
        return ""
    return "blitz" if minutes <= 10 else "rapid" if minutes < 60 else "standard"


class _Tournament:
    def __init__(self, text: str, file: str, first_line: int, answers: Mapping[str, str]) -> None:
        self._file = file
        self._headers: dict[str, str] = {}
        self._players: dict[int, _Line] = {}
        self._problems: list[Record] = []
        for number, line in enumerate(text.split("\n"), first_line):
            try:
                if line.startswith("001"):
                    self._add_player(line, number)
                else:
                    self._headers.setdefault(line[:3], line)
            except InputError as error:
                self._problems.append(Skipped(place(file, number), error.code, error.values))
        # Namesakes are two people.
        names = Counter(player.side.name for player in self._players.values())
        for number, player in self._players.items():
            if names[player.side.name] > 1 and not player.side.id:
                self._players[number] = player._replace(
                    side=player.side._replace(name=f"{player.side.name} #{number}")
                )
        cells = [self._header("042"), self._header("052")]
        self._start, end = map(settle_dates(cells, file, answers).by_cell.get, cells)
        self._about = About(CHESS, ends=end if end and self._start and end >= self._start else None)
        self._about = self._about._replace(
            time_control=_time_control(self._header("122"), self._header("222"))
        )
        self._dates: dict[int, date | None] = {}

    def _header(self, code: str) -> str:
        return self._headers.get(code, "")[4:].strip()

    def _add_player(self, line: str, at: int) -> None:
        line = _CONTROL.sub(" ", line)
        # Some programs pad a name to 33 bytes and not 33 characters, which moves every later column.
        shifts = (0, *range(1, 23), *range(-1, -23, -1))
        shift = next((s for s in shifts if _HAS_POINTS.match(line, _POINTS - 1 - s)), 0)
        name, rest = line[14 : _NAME_END - shift], " " * _NAME_END + line[_NAME_END - shift :].lower()
        if not line[4:8].strip().isdecimal() or int(line[4:8]) in self._players or not name.strip():
            raise InputError("bad_player_line")
        rounds = {}
        for number, start in enumerate(range(_FIRST_ROUND, len(rest), _ROUND_WIDTH), 1):
            cell = rest[start : start + _ROUND_WIDTH].ljust(_ROUND_WIDTH)
            if (entry := _ENTRY.fullmatch(cell)) and " " not in entry[1].strip():
                rounds[number] = _Round(int(entry[1].strip() or 0), entry[2], entry[3])
            else:
                raise InputError("bad_round", number=number, value=cell.strip())
        year = re.search("[0-9]{4}", rest[69:79])
        born = int(year[0]) if year and int(year[0]) >= EARLIEST_BIRTH_YEAR else None
        rating, unread = read_rating(rest[48:52])
        side = Side(tidy_name(name), rating, rest[57:68].strip().lstrip("0"), born, unread=unread)
        side = side._replace(
            title=title_of(line[10:13].strip()) or "none", federation=rest[53:56].strip().upper()
        )
        self._players[int(line[4:8])] = _Line(at, side, rounds)

    def records(self) -> Iterator[Record]:
        """Round by round. A game stands on both players' lines, and is given once."""
        yield from self._problems
        entries = sorted(
            (round_, number, entry)
            for number, player in self._players.items()
            for round_, entry in player.rounds.items()
            if entry.opponent or entry.code not in " -"
        )
        for round_, number, entry in entries:
            opponent = self._players.get(entry.opponent)
            reply = opponent.rounds.get(round_) if opponent and entry.opponent != number else None
            if not (reply and reply.opponent == number):
                yield self._unpaired(round_, self._players[number], entry)
            elif opponent and (entry.colour != "w", number) < (reply.colour != "w", entry.opponent):
                yield self._game(round_, self._players[number], opponent, entry.code + reply.code)

    def _unpaired(self, round_: int, player: _Line, entry: _Round) -> Skipped:
        where, values, names = place(self._file, player.line), {"number": round_}, (player.side.name,)
        if entry.opponent:
            return Skipped(where, "round_unmatched", values, names=names)
        bye = self._pairing(round_, player, Side(""), _BYE_SCORES.get(entry.code, LOSS))
        return Skipped(where, "round_bye", values, names=names, unplayed=bye)

    def _pairing(self, round_: int, white: _Line, black: Side, score: float) -> Game:
        return Game(
            white.side,
            black,
            score,
            self._date(round_),
            file=self._file,
            line=white.line,
            event=self._header("012") or self._file,
            round=str(round_),
            site=online_site(self._header("022")),
            about=self._about,
        )

    def _game(self, round_: int, white: _Line, black: _Line, codes: str) -> Record:
        scores = [_SCORES[code] for code in codes if code in _SCORES]
        game = self._pairing(round_, white, black.side, scores[0] if scores else DRAW)
        if len(scores) == 2 and sum(scores) == 1:
            return game
        values = {"number": round_, "value": ":".join(codes.upper())}
        if set(codes) <= set("+-"):
            scored = game._replace(score=WIN if codes[0] == "+" else LOSS)
            values["value"] = "" if "+" in codes else "0-0"
            return Skipped(game.source, "round_forfeit", values, names=game.names, unplayed=scored)
        if not codes.strip():
            return Skipped(game.source, "to_play", values, game)
        if not scores:
            return Skipped(game.source, "round_not_rated", values, names=game.names)
        return Skipped(game.source, "round_unclear", values, game)

    def _date(self, round_: int) -> date | None:
        """The round's own date if one reading of it falls just after the start, else the start."""
        if round_ not in self._dates:
            at = _FIRST_ROUND + (round_ - 1) * _ROUND_WIDTH
            cell = self._headers.get("132", "")[at : at + _ROUND_WIDTH].strip()
            days = [
                day
                for dates in read_dates([cell], None if self._start else "ymd").values()
                if (day := dates.get(cell))
            ]
            likely = [day for day in days if not self._start or 0 <= (day - self._start).days <= 366]
            self._dates[round_] = min(likely, default=self._start)
        return self._dates[round_]
