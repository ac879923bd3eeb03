"""The files that pages offer for download, in each language."""

from pathlib import Path

from elo_core.present.i18n import LANGUAGES, current_language, language
from elo_core.present.sheets import csv_file, workbook_file
from elo_core.tools import reference_tables
from site_hooks import sample_season, samples, workbook

WORKBOOK = "rating-by-opening.xlsx"
SEASON = "sample-season.xlsx"
SAMPLES = "downloads/sample-games.zip"


def url(filename: str) -> str:
    """From the site's root."""
    return f"downloads/{current_language()}/{filename}"


def write(site: Path) -> None:
    for code in LANGUAGES:
        with language(code):
            (site / url("")).mkdir(parents=True, exist_ok=True)
            for name, table in reference_tables().items():
                (site / url(f"{name}.csv")).write_bytes(csv_file(table().sheet()))
            (site / url(SEASON)).write_bytes(workbook_file(sample_season.sheet()))
            (site / url(WORKBOOK)).write_bytes(workbook.build())
    (site / SAMPLES).write_bytes(samples.archive())
