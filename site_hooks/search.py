"""Gives each language its own search index, so that a search finds pages the reader can read."""

import json
import shutil
from pathlib import Path

from elo_core.present.i18n import LANGUAGES
from site_hooks.links import language_root

INDEX = "search/search_index.json"


def split_index(site: Path) -> None:
    merged = json.loads((site / INDEX).read_bytes())
    remaining = merged["docs"]
    for code in reversed(LANGUAGES):  # the first language is at the root, so it takes what is left
        root = language_root(code)
        own = [
            {**entry, "location": entry["location"].removeprefix(root)}
            for entry in remaining
            if entry["location"].startswith(root)
        ]
        remaining = [entry for entry in remaining if not entry["location"].startswith(root)]
        index = {"config": {}, "docs": own}
        path = site / root / INDEX
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(index, ensure_ascii=False, separators=(",", ":")), "utf-8")


def remove_unused(site: Path) -> None:
    """The theme's own search, which `search.js` replaces, and its source maps."""
    for folder in ("lunr", "workers"):
        shutil.rmtree(site / "assets/javascripts" / folder, ignore_errors=True)
    for path in (site / "assets").rglob("*.map"):
        path.unlink()
