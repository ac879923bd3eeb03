"""Bytes to text: one library call for each kind of file."""

import codecs
import re

from elo_core.fields.kinds import Kind
from elo_core.model.errors import InputError

LEGACY = {
    "cp932": "Shift_JIS",
    "euc_jp": "EUC-JP",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
}
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", *LEGACY)
SHOGI_EXTENSIONS = (".kif", ".kifu", ".ki2", ".ki2u", ".csa")

_PGN_START = 20_000
_PGN_TAG = re.compile(rb'\[(?:White|Black|Event) +"[^\n]*')
_FOREIGN_CELL = re.compile(rb'[^\n",;\t\x80-\xff]{0,20}[\x80-\xff][^\n",;\t]{0,40}')


class Encoding(Kind[str]):
    metavar = "ENCODING"

    def read(self, value: object) -> str:
        try:
            b"a ".decode(str(value), "replace")
        except LookupError, ValueError:
            raise InputError("not_a_choice", value=value, choices=", ".join(ENCODINGS)) from None
        return codecs.lookup(str(value)).name.replace("shift_jis", "cp932")


def is_pgn(data: bytes) -> bool:
    return bool(_PGN_TAG.search(data, 0, _PGN_START))


def _used_text(data: bytes) -> bytes:
    """The part that decides the encoding. Of a PGN file that is its names, so a stray byte in a comment does no harm."""
    if not (first := _PGN_TAG.search(data, 0, _PGN_START)):
        return data
    return first[0] if data.isascii() else b"\n".join(dict.fromkeys(_PGN_TAG.findall(data)))


def read_text(data: bytes, name: str) -> tuple[str, str, bytes]:
    """(the text, its encoding, the part that decided it). There is no encoding if the bytes are not text."""
    if name.lower().endswith(SHOGI_EXTENSIONS):
        from bs4.dammit import UnicodeDammit  # ten times as quick as chardet, and these come by the thousand

        found = UnicodeDammit(data, user_encodings=["utf-8", "euc_jp", "cp932"])
        return found.unicode_markup or "", found.original_encoding or "", data
    encoding = encoding_of(used := _used_text(data))
    return encoding and decode(data, encoding), encoding, used


def encoding_of(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=ENCODINGS, compat_names=False, max_bytes=len(data) or 1)
    encoding = found["encoding"] or ""
    return {"ascii": "utf-8", "euc_jis_2004": "euc_jp"}.get(encoding, encoding)


def decode(data: bytes, encoding: str) -> str:
    return data.decode(encoding, "replace").removeprefix("\ufeff")


def sample(data: bytes) -> bytes:
    """A name, or other short text, by which a person can tell whether the encoding is right."""
    first = re.search(rb"[\x80-\xff]", data)
    found = first and _FOREIGN_CELL.search(data, max(0, first.start() - 20))
    return found[0].strip() if found else b""
