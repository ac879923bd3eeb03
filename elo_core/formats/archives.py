"""ZIP files."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress

from elo_core.formats.decoding import decode, encoding_of
from elo_core.model.errors import InputError

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, RuntimeError)
_NAME_IS_UTF8, _ENCRYPTED = 0x800, 0x1


class Archive:
    """`size` is unpacked: reading a member never yields more than the size declared for it."""

    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise InputError("damaged") from None
        self._members = [member for member in self._zip.infolist() if not member.filename.endswith("/")]
        self.names = [member.filename for member in self._members]
        self.size = sum(member.file_size for member in self._members)

    def larger_than(self, size: int) -> Iterator[tuple[str, int, bytes]]:
        """Such members' names, sizes and first bytes."""
        for member in self._members:
            if member.file_size > size:
                with suppress(*_DAMAGE), self._zip.open(member) as stream:
                    yield member.filename, member.file_size, stream.read(20_000)

    def contents(self) -> Iterator[tuple[str, bytes | InputError]]:
        for member, path in zip(self._members, self._paths(), strict=True):
            try:
                yield path, self._zip.read(member)
            except _DAMAGE:
                yield path, InputError("encrypted" if member.flag_bits & _ENCRYPTED else "damaged")

    def _paths(self) -> list[str]:
        """Windows and macOS write names in their own encoding without saying so; zipfile reads them as CP437.

        It takes a name from the Unicode Path field where there is one, and that one is right.
        """
        unsure = [
            m for m in self._members if not m.flag_bits & _NAME_IS_UTF8 and m.filename == m.orig_filename
        ]
        raw = "\n".join(member.filename for member in unsure).encode("cp437") + b"\n"
        decoded = decode(raw, encoding_of(raw) or "cp437").split("\n")[:-1]
        known = dict(zip(unsure, decoded, strict=True)) if len(decoded) == len(unsure) else {}
        return [known.get(member, member.filename) for member in self._members]
