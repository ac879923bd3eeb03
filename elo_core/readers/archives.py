"""ZIP files, and the workbooks that are ZIP files too."""

from __future__ import annotations

import io
import lzma
import zipfile
import zlib
from typing import TYPE_CHECKING

from elo_core.readers import files

if TYPE_CHECKING:
    from elo_core.readers.files import Loader

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, RuntimeError)
_NAME_IS_UTF8, _ENCRYPTED = 0x800, 0x1
DEEPEST = 3


def add_zip(loader: Loader, name: str, data: bytes, depth: int) -> None:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        loader.skip(name, "damaged")
        return
    members = [member for member in archive.infolist() if not member.filename.endswith("/")]
    names = {member.filename for member in members}
    # Reading a member never yields more than the size declared for it.
    unpacked = sum(member.file_size for member in members)
    loader.reserve(name, unpacked, len(members))
    if "xl/workbook.xml" in names:
        from elo_core.readers.sheets import workbook

        workbook.add_workbook(loader, name, data)
    elif names & {"content.xml", "xl/workbook.bin"}:
        loader.skip(name, "old_workbook")
    elif depth >= DEEPEST or not members:
        loader.skip(name, "nested_archive" if members else "empty")
    else:
        _add_members(loader, name, archive, members, depth)


def _add_members(
    loader: Loader, name: str, archive: zipfile.ZipFile, members: list[zipfile.ZipInfo], depth: int
) -> None:
    for done, (member, path) in enumerate(zip(members, _paths(members), strict=True)):
        loader.report(done / len(members))
        if files.is_clutter(path):
            continue
        try:
            content = archive.read(member)
        except _DAMAGE:
            loader.skip(f"{name}/{path}", "encrypted" if member.flag_bits & _ENCRYPTED else "damaged")
        else:
            loader.add(f"{name}/{path}", content, depth + 1)


def _paths(members: list[zipfile.ZipInfo]) -> list[str]:
    """Windows and macOS write names in their own encoding without saying so; zipfile reads them as CP437."""
    raw = [
        member.filename.encode("utf-8" if member.flag_bits & _NAME_IS_UTF8 else "cp437") for member in members
    ]
    decoded = (files.decode(b"\n".join(raw)) or "").split("\n")
    return decoded if len(decoded) == len(members) else [member.filename for member in members]
