"""Bytes to loaded files, within limits."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from importlib import import_module
from itertools import count, islice
from typing import NamedTuple, cast

from elo_core.formats import FORMATS, Format
from elo_core.formats.decoding import is_pgn, read_text
from elo_core.formats.doubt import Doubt
from elo_core.formats.loaded import LoadedFile, Undecided
from elo_core.model.errors import InputError
from elo_core.model.game import Skipped

DEEPEST = 3
MEGABYTE = 1_000_000
_RECOGNISED_WITHIN = 20_000
_AT_A_TIME = 2000
_CLUTTER = re.compile(r"/(\.[^./]|~\$|__MACOSX/|Thumbs\.db$|desktop\.ini$)")
_WEB_PAGE = re.compile(
    r"(?i)\s*<(?:!doctype|!--|\?xml|(?:html|head|body|meta|div|table|span|pre|style|h[1-6]|p|b|a|br|center|google-sheets-html-origin)[\s>])"
)


class Limits(NamedTuple):
    """For everything read together, counting archives and workbooks as unpacked. `text` is for one file but PGN."""

    bytes: int = 1000 * MEGABYTE
    files: int = 100_000
    records: int = 2_000_000
    text: int = 250 * MEGABYTE


BROWSER_LIMITS = Limits(bytes=300 * MEGABYTE, records=500_000, text=100 * MEGABYTE)


class Loader:
    """Reads files one by one, within limits that they share with each other and with the loaders `beside`.

    `progress` gets the fraction of a file done.
    """

    def __init__(self, limits: Limits | None = None, beside: Sequence[Loader] = ()) -> None:
        self.limits = limits or Limits()
        self.files: list[LoadedFile] = []
        self.progress: Callable[[float], object] | None = None
        self._bytes = self._records = 0
        self._names = {file.name for other in beside for file in other.files}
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
        name = self.unused_name(name)
        self.reserve(name, len(data))
        self._bytes += len(data)
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            self._add_zip(name, data, depth)
        elif data.startswith(b"\xd0\xcf\x11\xe0"):
            self.skip(name, "old_workbook")
        else:
            self._limit_text(name, len(data), data)
            text, encoding, used = read_text(data, name)
            if encoding:
                self.add_text(name, text)
            else:
                self.skip(name, "not_text")
            if not encoding.startswith("utf"):
                self.files[-1].undecided = Undecided(data, used, encoding, partial(_read_again, self.limits))

    def add_text(self, name: str, text: str) -> None:
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if _WEB_PAGE.match(text):
            if 'class="elo-scroll"' in text:
                return self.skip(name, "own_page")
            from elo_core.formats.html import as_text

            text = as_text(text)
        if line := _format_line(*FORMATS.values()).search(text, 0, _RECOGNISED_WITHIN):
            module = _format(list(FORMATS)[(line.lastindex or 1) - 1])
            try:
                records = self.counted(name, module.read(text, name, {}), text)
                self.files.append(LoadedFile(name, records or [Skipped(name, "no_games")]))
            except Doubt:
                self.files.append(LoadedFile(name, read_with=partial(module.read, text, name)))
        elif text.strip():
            from elo_core.formats.tables.separated import text_sheet  # other formats need not load the tables

            self.files.append(LoadedFile(name, sheets=[text_sheet(name, text, self.counted)]))
        else:
            self.skip(name, "empty")
        return None

    def unused_name(self, name: str) -> str:
        """Two files of one name are still two files."""
        if name in self._names:
            name = next(each for number in count(2) if (each := f"{name} ({number})") not in self._names)
        self._names.add(name)
        return name

    def report(self, fraction: float) -> None:
        if self.progress:
            self.progress(fraction)

    def skip(self, name: str, code: str, **values: object) -> None:
        self.files.append(LoadedFile(name, [Skipped(name, code, values)]))

    def counted[T](self, name: str, records: Iterable[T], text: str = "") -> list[T]:
        """Reads the records, within the limit. Given the file's `text`, it reports how far their places have come."""
        found: list[T] = []
        remaining, lines = iter(records), 0
        while some := list(islice(remaining, _AT_A_TIME)):
            found += some
            self._records += len(some)
            if self._records > self._room.records:
                raise InputError("too_many_records", value=name, limit=self.limits.records)
            if text and self.progress and (line := getattr(some[-1], "line", None)):
                lines = lines or text.count("\n") + 1
                self.report(line / lines)
        return found

    def _limit_text(self, name: str, size: int, start: bytes) -> None:
        if size > self.limits.text and not (is_pgn(start) or start.startswith(b"PK")):
            raise InputError("too_large_text", value=name, limit=self.limits.text // MEGABYTE)

    def _add_zip(self, name: str, data: bytes, depth: int) -> None:
        from elo_core.formats.archives import Archive

        try:
            archive = Archive(data)
        except InputError as error:
            return self.skip(name, error.code)
        self.reserve(name, archive.size, len(archive.names))
        if "xl/workbook.xml" in archive.names:
            return self._add_workbook(name, data)
        if {"content.xml", "xl/workbook.bin"}.intersection(archive.names):
            return self.skip(name, "old_workbook")
        if depth >= DEEPEST or not archive.names:
            return self.skip(name, "nested_archive" if archive.names else "empty")
        for path, size, start in archive.larger_than(self.limits.text):
            self._limit_text(f"{name}/{path}", size, start)
        for done, (path, content) in enumerate(archive.contents()):
            self.report(done / len(archive.names))
            if isinstance(content, InputError):
                self.skip(f"{name}/{path}", content.code)
            elif not is_clutter(path):
                self.add(f"{name}/{path}", content, depth + 1)
        return None

    def _add_workbook(self, name: str, data: bytes) -> None:
        from elo_core.formats.tables import workbook

        if sheets := workbook.sheets(name, data, self.counted, self.report):
            self.files.append(LoadedFile(name, sheets=sheets))
        else:
            self.skip(name, "damaged" if sheets is None else "empty")


def _read_again(limits: Limits, name: str, text: str) -> LoadedFile:
    loader = Loader(limits)
    loader.add_text(name, text)
    return loader.files[0]


@cache
def _format(module: str) -> Format:
    return cast(Format, import_module(module))


@cache
def _format_line(*lines: str) -> re.Pattern[str]:
    return re.compile(r"^[ \t　]*+(?:" + "|".join(f"({line})" for line in lines) + ")", re.MULTILINE)


def is_clutter(path: str) -> bool:
    """Files that operating systems and Excel leave in folders."""
    return bool(_CLUTTER.search(f"/{path}"))
