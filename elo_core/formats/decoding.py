"""Bytes to text."""

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp", "cp1252")


def decode(data: bytes) -> str | None:
    """None if the bytes are not text."""
    import chardet

    found = chardet.detect(data, include_encodings=ENCODINGS, compat_names=False, max_bytes=len(data) or 1)
    return data.decode(found["encoding"], "replace") if found["encoding"] else None
