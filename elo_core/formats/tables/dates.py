"""A column of dates. The order of day and month is settled for the whole column, or asked."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta

from elo_core.formats.doubt import Doubt, answer_for
from elo_core.model.text import normalise

ORDERS = ("dmy", "mdy", "ymd")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_ERAS = {"令和": 2018, "r": 2018, "平成": 1988, "h": 1988, "昭和": 1925, "s": 1925}
_EXCEL_EPOCH = date(1899, 12, 30)
_SERIAL = re.compile(r"[0-9]{5}([.,][0-9]+)?")  # Excel's count of days, with the time as a fraction
_CLOCK = re.compile(
    r"[t ]?\b([0-9]{1,2}):([0-9]{2}(?::[0-9]{2})?)\S*(?: ?([ap])m\b)?.*"
    r"|t([0-9]{2}):([0-9]{2}(?::[0-9]{2})?).*"
)

Dates = dict[str, date | None]


def read_dates(cells: Iterable[str], order: str | None = None) -> dict[str, Dates]:
    """Each order that reads the column best, with the dates it gives. More than one means: ask."""
    day_of = {cell: _without_time(cell) for cell in set(cells) - {""}}
    days = set(day_of.values())
    readings = {each: {day: _read(day, each) for day in days} for each in ([order] if order else ORDERS)}
    counts = {each: sum(map(bool, dates.values())) for each, dates in readings.items()}
    best: dict[str, Dates] = {}
    for each, dates in readings.items():
        if counts[each] == max(counts.values()) and dates not in best.values():
            best[each] = dates
    # Nowhere is month.day.year written with dots.
    if "dmy" in best and "mdy" in best and all("." in day for day in days):
        del best["mdy"]
    return {each: {cell: dates[day] for cell, day in day_of.items()} for each, dates in best.items()}


def settle_dates(cells: Sequence[str], about: str, answers: Mapping[str, str]) -> Dates:
    """Raises a `Doubt` if the cells can be read in more than one order, and `answers` has none."""
    readings = read_dates(cells)
    if len(readings) > 1 and (order := answer_for(answers, about, "date_order")) in ORDERS:
        readings = read_dates(cells, order)
    if len(readings) > 1:
        cell = next(c for c in cells if c and len({dates[c] for dates in readings.values()}) > 1)
        raise Doubt(
            about, "date_order", "doubt_date_order", [(o, f"{cell} = {d[cell]}") for o, d in readings.items()]
        )
    return next(iter(readings.values()))


def read_time(cell: str) -> str:
    """HH:MM or HH:MM:SS, or nothing."""
    clock = _CLOCK.search(normalise(cell)) if ":" in cell or "：" in cell else None
    if not clock:
        return ""
    hour = int(clock[1] or clock[4])
    return f"{hour % 12 + (12 if clock[3] == 'p' else 0) if clock[3] else hour:02}:{clock[2] or clock[5]}"


def _without_time(cell: str) -> str:
    text = normalise(cell[:60])
    return text[:5] if _SERIAL.fullmatch(text) else _CLOCK.sub("", text, count=1)


def _read(text: str, order: str) -> date | None:
    if _SERIAL.fullmatch(text):
        return _EXCEL_EPOCH + timedelta(int(text[:5]))
    text = text.replace("元年", "1年")
    numbers = re.findall("[0-9]+", text)
    if re.fullmatch("[0-9]{8}", text):
        numbers = [text[:4], text[4:6], text[6:]]
    month = next((n for n, name in enumerate(_MONTHS, 1) if re.search(rf"(?<![a-z]){name}", text)), None)
    if month and len(numbers) == 2:
        numbers, order = [str(month), *numbers], "myd" if len(numbers[0]) == 4 else "mdy"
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
    except (ValueError, OverflowError):
        return None
