"""What the library and the command are given: paths, open files, rows and data frames."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from io import BufferedReader, FileIO
from pathlib import Path
from typing import Any, NamedTuple

from elo_core.formats.loaded import LoadedFile
from elo_core.formats.loader import Loader, is_clutter
from elo_core.formats.tables.grid import Sheet
from elo_core.formats.tables.values import frame_rows
from elo_core.model.errors import InputError

STANDARD_INPUT = "-"


class _File(NamedTuple):
    """A pipe, or a file that cannot be reached, has no `size`."""

    path: str
    real_path: str
    size: int | None


def load(sources: Iterable[Any], progress: Callable[[int, int], object] = max) -> list[LoadedFile]:
    loader = Loader()
    found: dict[str, _File] = {}
    size = 0
    for number, source in enumerate(sources, 1):
        if not isinstance(source, str | os.PathLike):
            _add_object(source, number, loader)
        elif str(path := Path(source)) == STANDARD_INPUT:
            loader.add("stdin", sys.stdin.buffer.read(loader.limits.bytes + 1))
        elif not path.exists():
            raise InputError("no_such_file", value=path)
        else:
            for file in _files(path, loader):
                if found.setdefault(file.real_path, file) is file:
                    size += file.size or 0
                    loader.reserve(file.path, size, len(found))
    for done, file in enumerate(found.values(), 1):
        name = file.path.replace(os.sep, "/").encode(errors="replace").decode()
        try:
            data = _contents(file, loader.limits.bytes)
        except OSError:
            loader.skip(name, "unreadable")
        else:
            loader.add(name, data)
        progress(done, len(found))
    return loader.files


def paths_in(paths: Iterable[str]) -> Iterator[Path]:
    """Every file that `load` would read."""
    for path in paths:
        yield from (Path(file.path) for file in _files(Path(path), Loader()))


def _add_object(source: Any, number: int, loader: Loader) -> None:
    if not hasattr(source, "read"):
        name = f"rows{number}"
        loader.files.append(
            LoadedFile(name, sheets=[Sheet(name, loader.counted(name, frame_rows(source)), exact=True)])
        )
        return
    named, content = getattr(source, "name", None), source.read(loader.limits.bytes + 1)
    name = named if isinstance(named, str) else f"file{number}"
    if isinstance(content, str):
        loader.reserve(name, len(content))
        loader.add_text(loader.unused_name(name), content.removeprefix("\ufeff"))
    else:
        loader.add(name, content)


def _contents(file: _File, limit: int) -> bytes:
    with FileIO(file.path) as stream:
        return BufferedReader(stream).read(limit + 1) if file.size is None else stream.readall()


def _files(path: Path, loader: Loader) -> Iterator[_File]:
    """Records come by the thousand, so the system is asked about each only once."""
    if not path.is_dir():
        yield _File(str(path), os.path.realpath(path), path.stat().st_size if path.is_file() else None)
        return
    try:
        entries = list(os.scandir(path))
    except OSError:
        loader.skip(str(path), "unreadable")
        return
    real_folder = os.path.realpath(path) + os.sep
    for entry in entries:
        is_folder, name = entry.is_dir(follow_symlinks=False), entry.path if path.parts else entry.name
        if is_clutter(entry.name + "/" * is_folder):
            continue
        if entry.is_file(follow_symlinks=False):
            yield _File(name, real_folder + entry.name, _size(entry))
        elif is_folder or Path(name).is_file() or not Path(name).exists():
            yield from _files(Path(name), loader)


def _size(entry: os.DirEntry[str]) -> int | None:
    try:
        return entry.stat().st_size
    except OSError:
        return None
