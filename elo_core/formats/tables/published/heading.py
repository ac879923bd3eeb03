"""What the lines above a table say of its event: the name, the dates and the time control."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from elo_core.formats.doubt import Doubt, Options
from elo_core.formats.tables.dates import settle_dates
from elo_core.formats.tables.grid import Row

_LINES = 120
_DAY = re.compile(
    r"\b[0-9]{4}[-/.年][0-9]{1,2}[-/.月][0-9]{1,2}日?|\b[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{4}\b"
)
_CLOCK = re.compile(r"[0-9]:[0-9]{2}")
_YEAR = re.compile(r"\b(19|20)[0-9]{2}\b")
_EVENT = re.compile(
    r"(?i)\b(open|cup|congress|memorial|festival|masters|league|circuit|torneo|tournoi|turnier)\b|champion|campeon"
    r"|meisterschaft|大会|選手権|杯|リーグ"
)
_NO_NAME = re.compile(r"(?i)//|www\.|©| : |cross.?table|\bratings\b")
_SPEED = "(standard|rapid|blitz)"


class Heading(NamedTuple):
    """Dates that could be read either way are not used until the user picks among the `date_orders`."""

    name: str = ""
    start: date | None = None
    end: date | None = None
    time_control: str = ""
    rounds: int | None = None
    date_order: str = ""
    date_orders: Options = ()


def read_heading(above: Sequence[Row], about: str, answers: Mapping[str, str]) -> Heading:
    """Of several lines that could be the name, the nearest to the table is."""
    rows = [[cell[:300] for cell in cells if cell] for _, cells in above[-_LINES:]]
    lines = [" ".join(cells) for cells in rows]
    titles = [cells[0] for cells in reversed(rows) if len(cells) == 1 and not _CLOCK.search(cells[0])]
    names = [_DAY.split(title)[0].strip(" ,-–(") for title in titles if not _NO_NAME.search(title)]
    name = max(names, key=_likeness, default="")
    name = name if _likeness(name) else ""
    stated = re.search(rf"(?im)\({_SPEED}\)|^{_SPEED} ratings\b", "\n".join(lines))
    speed = stated or re.search(rf"(?i)\b{_SPEED}\b", name)
    heading = Heading(name, time_control=speed[speed.lastindex or 0].lower() if speed else "")
    if rounds := re.search(r"(?im)^(?:number of )?rounds\W+([0-9]{1,2})$", "\n".join(lines)):
        heading = heading._replace(rounds=int(rounds[1]))
    dated = [days for line in lines if not _CLOCK.search(line) and 0 < len(days := _DAY.findall(line)) < 3]
    if not (days := max(dated, key=len) if dated else []):
        return heading
    try:
        column = settle_dates(days, about, answers)
    except Doubt as doubt:
        return heading._replace(date_orders=doubt.options)
    start, end = column.by_cell[days[0]], column.by_cell[days[-1]]
    end = end if start and end and start <= end else None
    return heading._replace(start=start, end=end, date_order=column.order, date_orders=column.options)


def _likeness(title: str) -> int:
    return (bool(_YEAR.search(title)) + bool(_EVENT.search(title))) * (len(title) < 150)
