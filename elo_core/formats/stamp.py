"""What an export says of itself, in one cell: `v=2; system=fide; k=20`."""

from collections.abc import Mapping

from elo_core.model.errors import InputError

VERSION = "2"


def write_stamp(values: Mapping[str, object]) -> str:
    return "; ".join(
        f"{key}={value}" for key, value in {"v": VERSION, **values}.items() if value not in (None, "")
    )


def read_stamp(text: str, file: str) -> dict[str, str]:
    values = {
        key.strip(): value.strip() for key, _, value in (part.partition("=") for part in text.split(";"))
    }
    if values.get("v", VERSION) not in ("1", VERSION):
        raise InputError("newer_export", value=file)
    return values
