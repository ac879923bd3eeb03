"""Files and folders on a disk."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from elo_core.errors import InputError
from elo_core.readers.files import LoadedFile, Loader, is_clutter

STANDARD_INPUT = "-"


def load_paths(
    paths: Iterable[str | os.PathLike[str]], progress: Callable[[int, int], object] = max
) -> list[LoadedFile]:
    loader = Loader()
    found: dict[str, Path] = {}
    size = 0
    for path in map(Path, paths):
        if str(path) == STANDARD_INPUT:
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
