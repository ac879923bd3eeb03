"""What a field can hold. Each kind reads a Python value as it is, and text as people type it."""

import re
from collections.abc import Mapping
from datetime import date, datetime

from elo_core.model.errors import InputError
from elo_core.model.text import normalise
from elo_core.present.i18n import N_, _

MAX_RATING = 4000
MAX_K = 800
EARLIEST_BIRTH_YEAR = 1900

_NUMBER = r"[+-]?(?:[0-9]{1,12}(?:[.,][0-9]{0,20})?|\.[0-9]{1,20})(?:e[+-]0[0-9])?"
_THOUSANDS = r"[1-9](?:[,'][0-9]{3}(?:\.[0-9]+)?| [0-9]{3}(?:[.,][0-9]+)?)"
_THOUSANDS_POINT = r"[1-9]\.[0-9]{3}(?:,[0-9]+)?"
_YEAR_FIRST = r"([0-9]{4})[-/.年ー] ?([0-9]{1,2})[-/.月ー] ?([0-9]{1,2})日?|([0-9]{4})([0-9]{2})([0-9]{2})"


class Kind[T]:
    """`metavar` stands for a value in the command's help. `control` is how a page takes one."""

    metavar = "TEXT"
    control = "text"

    def read(self, value: object) -> T:
        raise NotImplementedError

    def write(self, value: object) -> str:
        """As a link holds it."""
        return str(value)

    def options(self) -> list[tuple[str, str]]:
        """What a page offers to choose from, as (text, label)."""
        return []


class Text(Kind[str]):
    def __init__(self, metavar: str = "TEXT", control: str = "text") -> None:
        self.metavar, self.control = metavar, control

    def read(self, value: object) -> str:
        return str(value)


class Number(Kind[float]):
    """Whole numbers come back as `int`."""

    control = "decimal"

    def __init__(self, low: float, high: float, metavar: str = "N") -> None:
        self.low, self.high, self.metavar = low, high, metavar

    def read(self, value: object) -> float:
        if isinstance(value, str):
            number = self._typed(value)
        elif hasattr(value, "__float__") and not isinstance(value, bool):
            number = float(value)
        else:
            raise InputError("not_a_number", value=value)
        if not self.low <= number <= self.high:
            raise InputError("out_of_range", value=str(value), low=self.low, high=self.high)
        return int(number) if number.is_integer() else number

    def _typed(self, text: str) -> float:
        plain = normalise(text)
        if plain.isascii() and plain.isdigit():
            return float(plain)
        # Where a rating is meant, 1.613 is 1613 as much of Europe writes it.
        if re.fullmatch(_THOUSANDS, plain) or (
            self.high >= MAX_RATING and re.fullmatch(_THOUSANDS_POINT, plain)
        ):
            plain = plain[0] + plain[2:]
        if not re.fullmatch(_NUMBER, plain):
            raise InputError("not_a_number", value=text)
        return float(plain.replace(",", "."))


class Whole(Kind[int]):
    control = "numeric"

    def __init__(self, low: int, high: int, metavar: str = "N") -> None:
        self._number, self.metavar = Number(low, high), metavar

    def read(self, value: object) -> int:
        number = self._number.read(value)
        if not isinstance(number, int):
            raise InputError("not_whole", value=str(value))
        return number


class Day(Kind[date]):
    """As text, the year comes first: the one order that is never ambiguous."""

    metavar, control = "YYYY-MM-DD", "date"

    def read(self, value: object) -> date:
        if isinstance(value, date):
            return value.date() if isinstance(value, datetime) else value
        if match := re.fullmatch(_YEAR_FIRST, normalise(str(value))):
            try:
                return date(*(int(part) for part in match.groups() if part))
            except ValueError:
                pass
        raise InputError("not_a_date", value=str(value))


class Born(Kind[int | date]):
    """A year of birth, or the whole date."""

    metavar, control = "YEAR", "numeric"

    def read(self, value: object) -> int | date:
        year = normalise(str(value)).removesuffix("年").removesuffix(".0")
        if len(year) > 4:
            return DAY.read(value)
        if not re.fullmatch("[0-9]{4}", year) or int(year) < EARLIEST_BIRTH_YEAR:
            raise InputError("not_a_year", value=str(value))
        return int(year)


class OneOf[Word: str](Kind[Word]):
    """One of some words, each with its label."""

    def __init__(self, labels: Mapping[Word, str], control: str = "segments") -> None:
        self.labels, self.control, self.metavar = labels, control, "|".join(labels)
        self._words = {word.lower(): word for word in labels}

    def read(self, value: object) -> Word:
        if (word := normalise(str(value))) not in self._words:
            raise InputError("not_a_choice", value=str(value), choices=", ".join(self._words))
        return self._words[word]

    def write(self, value: object) -> str:
        return str(value).lower()

    def options(self) -> list[tuple[str, str]]:
        return [(self.write(word), _(label)) for word, label in self.labels.items()]


class Switch(Kind[bool]):
    control = "segments"

    def __init__(self, labels: Mapping[bool, str] = {True: N_("On"), False: N_("Off")}) -> None:
        self.labels = labels

    def read(self, value: object) -> bool:
        return bool(value) if value in (True, False) else OneOf({"on": "", "off": ""}).read(value) == "on"

    def write(self, value: object) -> str:
        return "on" if value else "off"

    def options(self) -> list[tuple[str, str]]:
        return [(self.write(value), _(label)) for value, label in self.labels.items()]


RATING = Number(10, MAX_RATING, "RATING")
WHOLE_RATING = Whole(10, MAX_RATING, "RATING")
RATING_FROM_ZERO = Whole(0, MAX_RATING, "RATING")
K = Number(0.1, MAX_K, "K")
WHOLE_K = Whole(1, MAX_K, "K")
COUNT = Whole(0, 100_000)
DAY = Day()
BORN = Born()
