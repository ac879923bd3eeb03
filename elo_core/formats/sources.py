"""What the library and the command are given: paths, open files, rows and data frames."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from elo_core.formats.loaded import LoadedFile
from elo_core.formats.loader import Loader, is_clutter
from elo_core.formats.tables.grid import Sheet
from elo_core.formats.tables.values import frame_rows
from elo_core.model.errors import InputError

STANDARD_INPUT = "-"


def load(sources: Iterable[Any], progress: Callable[[int, int], object] = max) -> list[LoadedFile]:
    loader = Loader()
    found: dict[str, Path] = {}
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
                if found.setdefault(os.path.realpath(file), file) is file:
                    size += file.stat().st_size if file.exists() else 0
                    loader.reserve(str(file), size, len(found))
    for done, file in enumerate(found.values(), 1):
        name = file.as_posix().encode(errors="replace").decode()
        try:
            with file.open("rb") as stream:
                data = stream.read() if file.is_file() else stream.read(loader.limits.bytes + 1)
        except OSError:
            loader.skip(name, "unreadable")
        else:
            loader.add(name, data)
        progress(done, len(found))
    return loader.files


def paths_in(paths: Iterable[str]) -> Iterator[Path]:
    """Every file that `load` would read."""
    for path in paths:
        yield from _files(Path(path), Loader())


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


def _files(path: Path, loader: Loader) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for folder, folders, names in os.walk(
        path, onerror=lambda error: loader.skip(error.filename, "unreadable")
    ):
        folders[:] = [name for name in folders if not is_clutter(f"{name}/")]
        files = (Path(folder, name) for name in names if not is_clutter(name))
        yield from (file for file in files if file.is_file() or not file.exists())
