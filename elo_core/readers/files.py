"""Bytes to records. A file's format is told by its content, never by its name."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from itertools import islice
from typing import NamedTuple, TypeVar

from elo_core.errors import InputError
from elo_core.readers.game import Record, Skipped
from elo_core.readers.question import Question
from elo_core.readers.sheets.grid import Sheet, text_sheet

T = TypeVar("T")

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp", "cp1252")
MEGABYTE = 1_000_000

# Reader module: a line that only its format has. A new format is one more entry.
_FORMATS = {
    "chess.pgn": r'\[ ?[A-Za-z]+[ \t]*"',
    "chess.trf": r"001 [ 0-9]{3}[0-9] .{60}",
    "shogi.csa": r"N\+|[+-][0-9]{4}[A-Z]{2}|PI(?:[0-9]{2}[A-Z]{2})*$|P1(?:[-+][A-Z]{2}| \* ){3}",
    "shogi.kif": r"(?:先手|後手|下手|上手|手合割|開始日時|手数)[ 　]*[：:]|手数[ 　]*-"
    r"|[0-9]+[ 　]+[１-９][一二三四五六七八九]|[▲△☗☖][1-9１-９]",
}
_FORMAT_LINE = re.compile(
    r"^[ \t　]*+(?:" + "|".join(f"({line})" for line in _FORMATS.values()) + ")", re.MULTILINE
)
_RECOGNISED_WITHIN = 20_000
_AT_A_TIME = 2000


class Limits(NamedTuple):
    """For everything read together, counting archives and workbooks as unpacked."""

    bytes: int = 1000 * MEGABYTE
    files: int = 100_000
    records: int = 2_000_000


BROWSER_LIMITS = Limits(bytes=300 * MEGABYTE, records=500_000)


class LoadedFile:
    """One file's records. Where reading may depend on the user's answers, it has `sheets` or `read_with`."""

    def __init__(
        self,
        name: str,
        records: Sequence[Record] = (),
        sheets: Sequence[Sheet] = (),
        read_with: Callable[[Mapping[str, str]], Iterable[Record]] | None = None,
    ) -> None:
        self.read_with = read_with
        self.name = name
        self.records = records
        self.sheets = sheets


class Loader:
    """Reads files one by one, within limits that they share with each other and with the loaders `beside`.

    `progress` gets the fraction of a file done.
    """

    def __init__(self, limits: Limits | None = None, beside: Sequence[Loader] = ()) -> None:
        self.limits = limits or Limits()
        self.files: list[LoadedFile] = []
        self.progress: Callable[[float], object] | None = None
        self._bytes = self._records = 0
        self._room: Limits = Limits(
            self.limits.bytes - sum(other._bytes for other in beside),
            self.limits.files - sum(len(other.files) for other in beside),
            self.limits.records - sum(other._records for other in beside),
        )

    def reserve(self, name: str, size: int, files: int = 1) -> None:
        """Refuses what would pass a limit, before any of it is read."""
        if self._bytes + size > self._room.bytes:
            raise InputError("too_large", value=name, limit=self.limits.bytes // MEGABYTE)
        if len(self.files) + files > self._room.files:
            raise InputError("too_many_files", value=name, limit=self.limits.files)

    def add(self, name: str, data: bytes, depth: int = 0) -> None:
        self.reserve(name, len(data))
        self._bytes += len(data)
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            from elo_core.readers import archives

            archives.add_zip(self, name, data, depth)
        elif data.startswith(b"\xd0\xcf\x11\xe0"):
            self.skip(name, "old_workbook")
        elif (text := decode(data)) is None:
            self.skip(name, "not_text")
        else:
            self.add_text(name, text)

    def add_text(self, name: str, text: str) -> None:
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if line := _FORMAT_LINE.search(text, 0, _RECOGNISED_WITHIN):
            module = import_module(f"elo_core.readers.{list(_FORMATS)[(line.lastindex or 1) - 1]}")
            try:
                records = self.counted(name, module.read(text, name), cache(lambda: text.count("\n")))
                self.files.append(LoadedFile(name, records or [Skipped(name, "no_games")]))
            except Question:
                self.files.append(LoadedFile(name, read_with=partial(module.read, text, name)))
        elif text.strip():
            self.files.append(LoadedFile(name, sheets=[text_sheet(name, text, self.counted)]))
        else:
            self.skip(name, "empty")

    def report(self, fraction: float) -> None:
        if self.progress:
            self.progress(fraction)

    def skip(self, name: str, code: str, **values: object) -> None:
        self.files.append(LoadedFile(name, [Skipped(name, code, values)]))

    def counted(self, name: str, records: Iterable[T], lines: Callable[[], int] | None = None) -> list[T]:
        """Reads the records, within the limit. Given the file's `lines`, it reports how far their places have come."""
        found: list[T] = []
        remaining = iter(records)
        while some := list(islice(remaining, _AT_A_TIME)):
            found += some
            self._records += len(some)
            if self._records > self._room.records:
                raise InputError("too_many_records", value=name, limit=self.limits.records)
            if lines and self.progress and (line := getattr(some[-1], "line", None)):
                self.report(line / (lines() + 1))
        return found


def decode(data: bytes) -> str | None:
    """None if the bytes are not text."""
    import chardet

    found = chardet.detect(data, include_encodings=ENCODINGS, compat_names=False, max_bytes=len(data) or 1)
    return data.decode(found["encoding"], "replace") if found["encoding"] else None


def is_clutter(path: str) -> bool:
    """Files that operating systems and Excel leave in folders."""
    return bool(re.search(r"(^|/)(\.[^./]|~\$|__MACOSX/|Thumbs\.db$|desktop\.ini$)", path))
