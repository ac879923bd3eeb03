"""Uses each feature once, so that `pack.py` sees every module that the browser will import."""

import json

from elo_core import browser
from elo_core.present.i18n import LANGUAGES

GAMES = [["opponent", "１６０９"], ["result", "win"], ["opponent", "1700"], ["result", "draw"]]
REQUESTS = {
    "chess": [["rating", "1613"], ["date", "2025-01-01"], *GAMES],
}


def use_calculators() -> None:
    for lang in LANGUAGES:
        for tool, fields in REQUESTS.items():
            for sent in (fields, [["rating", "?"]]):
                browser.handle(
                    json.dumps({"tool": tool, "lang": lang, "today": "2026-01-01", "fields": sent})
                )
