"""Compile the wording, and put the site's pages into the wheel for `elo site`."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for source in Path(self.root, "elo_core", "locale").glob("*.po"):
            with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
                write_mo(mo, read_po(po))
        # An editable install reads the pages from the checkout instead.
        if self.target_name == "wheel" and version == "standard":
            for name in ("docs", "mkdocs.yml"):
                build_data["force_include"][name] = f"site_hooks/project/{name}"
