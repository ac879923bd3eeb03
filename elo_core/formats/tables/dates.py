"""A column of dates. The order of day and month is settled for the whole column, or asked."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from elo_core.formats.doubt import Doubt, Options, answer_for
from elo_core.model.text import normalise

ORDERS = ("dmy", "mdy", "ymd")
SWAPPED = "ydm"
"""For dates that a spreadsheet has read with day and month the wrong way round."""
DAYS_TO_1904 = 1462

_MONTHS = (
    "jan|ene|gen feb|f[eé]v m[aä]r|mrz apr|avr|abr ma[yi]|mag jun|juin|giu jul|"
    "juil|lug aug|ao[uû]|ago se[pt] o[ckt]t nov de[cz]|déc|dic"
)
_MONTH = re.compile("(?<![a-z])(?:" + "|".join(f"({names})" for names in _MONTHS.split()) + ")")
_ERAS = {"令和": 2018, "r": 2018, "平成": 1988, "h": 1988, "昭和": 1925, "s": 1925}
_EXCEL_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)
_SERIAL = re.compile(r"([0-9]{5})(?:[.,]([0-9]+))?")  # Excel's count of days, with the time as a fraction
_UNIX = re.compile(r"(1[0-9]{9})(?:[0-9]{3})?(?:\.[0-9]+)?")  # seconds or milliseconds since 1970
_CLOCK = re.compile(
    r"(午[前後])? ?(?:(?<![0-9:+-])|t)([0-9]{1,2})[:時]([0-9]{2})(?::([0-9]{2}))?[^\sap]*(?: ?([ap])\.?m\b\.?)?"
)

Dates = dict[str, date | None]


class DateColumn(NamedTuple):
    """`options` are the orders that would read it differently, each with an example."""

    by_cell: Dates
    order: str
    options: Options


def could_be_date(cell: str) -> bool:
    """By its looks alone. A bare count of days needs a heading to say that it is one."""
    text = _without_time(cell)
    if _SERIAL.fullmatch(normalise(cell)) or len(re.findall(r"[^\W\d]{3,}", text)) > 2:
        return False
    return any((day := _read(text, order)) and 1800 < day.year < 2200 for order in ORDERS) or bool(
        read_month(cell)
    )


def read_dates(cells: Iterable[str], order: str | None = None) -> dict[str, Dates]:
    """Each order that reads the column best, with the dates it gives."""
    readings = _readings(cells, [order] if order else ORDERS)
    counts = {each: sum(map(bool, dates.values())) for each, dates in readings.items()}
    return {each: dates for each, dates in readings.items() if counts[each] == max(counts.values())}


def settle_dates(cells: Sequence[str], about: str, answers: Mapping[str, str]) -> DateColumn:
    """Raises a `Doubt` unless the cells, or else the `answers`, leave one order."""
    written = [cell for cell in dict.fromkeys(cells) if cell]
    readings = _readings(written, ORDERS)
    likely = _likely(readings)
    if _is_half_converted(readings[likely[0]]):
        stored = readings[likely[0]]
        readings[SWAPPED] = {
            c: d and (d.replace(month=d.day, day=d.month) if d.day <= 12 else d) for c, d in stored.items()
        }
        likely.append(SWAPPED)
    # Where every order gives the same dates or none, an answer meant for another file changes nothing.
    telling = [cell for cell in written if len({dates[cell] for dates in readings.values()} - {None}) > 1]
    options = [
        (order, f"{telling[0]} = {dates[telling[0]]}")
        for order, dates in readings.items()
        if telling and dates[telling[0]]
    ]
    given = answer_for(answers, about, "date_order")
    is_own = given != answers.get("date_order")
    if given in readings and (given in likely or (is_own and telling)):
        return DateColumn(readings[given], given, options)
    if len(likely) > 1 and telling:
        raise Doubt(
            about,
            "date_order",
            "doubt_date_order",
            [each for each in options if each[0] in likely] or options,
        )
    return DateColumn(readings[likely[0]], likely[0], options)


def _readings(cells: Iterable[str], orders: Sequence[str]) -> dict[str, Dates]:
    """By order, but for those that only repeat an earlier one."""
    day_of = {cell: _without_time(cell) for cell in cells if cell}
    days = set(day_of.values())
    if len(orders) > 1 and all("." in day for day in days):  # nowhere is month.day.year written with dots
        orders = [
            order
            for order in orders
            if order != "mdy" or any(not _read(d, "dmy") and _read(d, "mdy") for d in days)
        ]
    found: dict[str, Dates] = {}
    for order in orders:
        if (dates := {day: _read(day, order) for day in days}) not in found.values():
            found[order] = dates
    return {order: {cell: dates[day] for cell, day in day_of.items()} for order, dates in found.items()}


def _likely(readings: Mapping[str, Dates]) -> list[str]:
    """The order that reads the most dates, and any other that one slip could have cost that place."""
    read = {order: {cell for cell, day in dates.items() if day} for order, dates in readings.items()}
    best = max(read, key=lambda order: len(read[order]))

    def is_rival(order: str) -> bool:
        support, against = (
            len({readings[a][cell] for cell in read[a] - read[c]}) for a, c in ((best, order), (order, best))
        )
        if against or not support:
            return support < 5 * against or support == against
        is_slip = support == 1 or (4 * support < len(read[order]) and _runs_one_way(readings[order]))
        return bool(read[order]) and is_slip and not _runs_one_way(readings[best])

    return [best, *(order for order in readings if order != best and is_rival(order))]


def _runs_one_way(dates: Dates) -> bool:
    days = [day for day in dates.values() if day]
    return days in (sorted(days), sorted(days, reverse=True))


def _is_half_converted(dates: Dates) -> bool:
    """Excel turns 03/02/2026 into a date by its own country's order, and leaves 13/02/2026 as text."""
    stored = [day for cell, day in dates.items() if day and cell[4:5] == "-"]
    typed = [day for cell, day in dates.items() if day and re.match("[0-9]{1,2}[-/.][0-9]{1,2}[-/.]", cell)]
    fits = all(day.day <= 12 for day in stored) and all(day.day > 12 for day in typed)
    return bool(typed) and fits and any(day.day != day.month for day in stored) and not _runs_one_way(dates)


@lru_cache(maxsize=4096)
def read_month(cell: str) -> date | None:
    """The first day of the month, for a date with no day: 2026.03.??, 2026-03, March 2026 or 2026年3月."""
    text = normalise(cell[:60])
    if numbers := re.fullmatch(r"([0-9]{4})[-/.年]([0-9]{2}|[0-9](?=月))月?(?:[-/.](?:\?\??|00|xx))?", text):
        year, month = int(numbers[1]), int(numbers[2])
    elif (named := re.fullmatch(r"[a-zäéû]{3,9}\.?[ -]([0-9]{4})", text)) and (name := _MONTH.match(text)):
        year, month = int(named[1]), name.lastindex or 0
    else:
        return None
    return date(year, month, 1) if 1 <= month <= 12 and 1000 < year < 2200 and _is_month_name(text) else None


def _is_month_name(text: str) -> bool:
    """Mark 1850 is a player and a rating."""
    return text[0].isdigit() or bool(
        re.match(
            r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|(sept?|oct|nov|dec)(ember|ober)?)\b",
            text,
        )
    )


def read_time(cell: str) -> str:
    """HH:MM or HH:MM:SS, or nothing."""
    text = normalise(cell[:60])
    if unix := _UNIX.fullmatch(text):
        seconds = int(unix[1]) % 86400
    elif (serial := _SERIAL.fullmatch(text)) and serial[2]:
        seconds = min(86399, round(float(f"0.{serial[2]}") * 86400))
    elif (":" in text or "時" in text) and (clock := _CLOCK.search(text)):
        is_pm = clock[5] == "p" or clock[1] == "午後"
        hour = int(clock[2]) % 12 + (12 if is_pm else 0) if clock[5] or clock[1] else int(clock[2])
        return f"{hour:02}:{clock[3]}:{clock[4]}" if clock[4] else f"{hour:02}:{clock[3]}"
    else:
        return ""
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def _without_time(cell: str) -> str:
    text = normalise(cell[:60])
    if unix := _UNIX.fullmatch(text):
        return str(_UNIX_EPOCH + timedelta(int(unix[1]) // 86400))
    if serial := _SERIAL.fullmatch(text):
        return serial[1]
    clock = _CLOCK.search(text) if ":" in text or "時" in text else None
    return text if not clock else text[: clock.start()] if clock.start() else text[clock.end() :]


def _read(text: str, order: str) -> date | None:
    if _SERIAL.fullmatch(text):
        return _EXCEL_EPOCH + timedelta(int(text))
    text = text.replace("元年", "1年")
    numbers = re.findall("[0-9]+", text)
    if re.fullmatch("[0-9]{8}", text):
        numbers = [text[:4], text[4:6], text[6:]]
    if len(numbers) == 2 and (month := _MONTH.search(text)):
        numbers, order = [str(month.lastindex), *numbers], "myd" if len(numbers[0]) == 4 else "mdy"
    elif len(numbers) != 3:
        return None
    elif era := re.match(f"({'|'.join(_ERAS)}) ?[0-9]", text):
        numbers[0], order = str(_ERAS[era[1]] + int(numbers[0])), "ymd"
    elif len(numbers[0]) == 4 or "年" in text:
        order = "ymd"
    parts = dict(zip(order, numbers, strict=True))
    if len(parts["y"]) not in (2, 4):
        return None
    year = int(parts["y"])
    try:
        return date(
            year if year > 99 else year + (2000 if year < 70 else 1900), int(parts["m"]), int(parts["d"])
        )
    except ValueError, OverflowError:
        return None
