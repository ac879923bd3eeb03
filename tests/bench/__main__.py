"""`make bench`: every speed budget, as a ratio within this one run."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from support.project import ROOT, mkdocs_build

from bench import command, library, pages, report, starting
from bench.inputs import Inputs

PARTS = ("start", "browser", "command", "library")


def main(parts):
    print(report.HEADER)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        inputs = Inputs(scratch)
        if {"start", "browser"} & parts:
            assert mkdocs_build(ROOT, scratch / "site").returncode == 0
            with sync_playwright() as playwright:
                if "start" in parts:
                    starting.run(playwright, scratch / "site", scratch)
                if "browser" in parts:
                    pages.run(playwright, scratch / "site", inputs)
        if "command" in parts:
            command.run(inputs)
        if "library" in parts:
            library.run(inputs)


if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}")
main(set(sys.argv[1:] or PARTS))
