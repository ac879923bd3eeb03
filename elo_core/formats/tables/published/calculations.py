"""FIDE's page of a player's calculations: for each event a row of totals, then a row for each game."""

import re
from collections.abc import Mapping, Sequence

from elo_core.formats.tables.cells import read_rating
from elo_core.formats.tables.grid import Row, Sheet
from elo_core.formats.tables.published.heading import read_heading
from elo_core.formats.tables.published.pairing import Published
from elo_core.formats.tables.published.players import FEDERATION, is_name, title_of
from elo_core.model.game import CHESS, About, Game, Record, Side, Skipped, place
from elo_core.model.names import tidy_name
from elo_core.model.working import Note

ROWS_TRIED = 2000
# The score, the number of games, the change before K, K, and the change.
_FIGURES = r"([0-9]{1,2}\.[05]0?) ([0-9]{1,2}) -?[0-9]+\.?[0-9]* ([0-9]{1,2}) -?[0-9]+\.?[0-9]*"
_TOTALS = re.compile(rf"[0-9]{{3,4}} ([0-9]{{3,4}}|0) {_FIGURES}")
_GAME = re.compile(rf"(.*?) ?([0-9]{{3,4}})(?: \*)?(?: ({FEDERATION.pattern}))? {_FIGURES}")


def tables(sheet: Sheet, answers: Mapping[str, str]) -> list[Published]:
    """A rating marked * is already capped at 400 points from the player's, so it stands as it is."""
    rows = sheet.rows[:ROWS_TRIED]
    lines = [" ".join(" ".join(cells[:20]).split())[:300] for _, cells in rows]
    totals = {at: found for at, line in enumerate(lines) if (found := _TOTALS.fullmatch(line))}
    speed = read_heading(rows[: min(totals, default=0)], sheet.name, answers).time_control
    events: list[Published] = []
    for at, end in zip(totals, [*list(totals)[1:], len(rows)], strict=False):
        rating, score, count, k = totals[at].groups()
        heading = read_heading(rows[max(0, at - 3) : at], sheet.name, answers)
        own = Side("", read_rating(rating)[0], k=int(k) or None)
        about = About(CHESS, sides_known=False, ends=heading.end, time_control=speed, is_card=True)
        event = Game(
            own, "", 0, heading.start, file=sheet.name, event=lines[at - 3] if at > 2 else "", about=about
        )
        games = [
            _game(event, rows[n], lines[n - 1], game)
            for n in range(at + 1, end)
            if (game := _GAME.fullmatch(lines[n])) and float(game[4]) <= 1 == int(game[5])
        ]
        where, total = place(sheet.name, rows[at][0]), sum(game.score for game in games)
        missing: Sequence[Record] = [Skipped(where, "games_missing", {"number": count}, names=("",))] * (
            len(games) < int(count)
        )
        values = {"other": where, "name": event.event, "stated": float(score), "score": total}
        notes = [Note("points_differ", values)] * (total != float(score))
        events += [Published(None, heading, [*games, *missing], notes)] if games else []
    return events


def _game(event: Game, row: Row, line_above: str, found: re.Match[str]) -> Game:
    """Copied as text, the name falls onto the line above."""
    words, title = found[1].split(), ""
    while words and words[-1].islower() and title_of(words[-1]):
        title = title_of(words.pop())
    name = " ".join(words) or (line_above if is_name(line_above) else "")
    opponent = Side(tidy_name(name), int(found[2]), title=title or "none", federation=found[3] or "")
    return event._replace(sides=(event.sides[0], opponent), score=float(found[4]), line=row[0])
