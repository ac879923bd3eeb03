"""The files that pages offer for download, in each language."""

from pathlib import Path

from elo_core.present.i18n import LANGUAGES, current_language, language
from elo_core.present.tables import TABLES


def url(filename: str) -> str:
    """From the site's root."""
    return f"downloads/{current_language()}/{filename}"


def write(site: Path) -> None:
    for code in LANGUAGES:
        with language(code):
            (site / url("")).mkdir(parents=True, exist_ok=True)
            for name, table in TABLES.items():
                # Excel reads a CSV file as UTF-8 only when it starts with a byte order mark.
                (site / url(f"{name}.csv")).write_bytes(table().csv().encode("utf-8-sig"))
