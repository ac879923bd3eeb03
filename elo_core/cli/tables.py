"""`elo tables`."""

from __future__ import annotations

import argparse

from elo_core.cli.asking import print_json
from elo_core.present.i18n import _
from elo_core.present.sheets import csv_text
from elo_core.present.tables import TABLES
from elo_core.readers.values import one_of

EXAMPLES = {
    "tables": """\
  elo tables
  elo tables fide-expected --format csv > expected.csv"""
}


def configure(name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names", metavar="TABLE", nargs="*", help=_("any of {names} (default: all)", names=", ".join(TABLES))
    )
    parser.add_argument("--format", choices=("markdown", "csv", "json"), default="markdown")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    tables = {name: TABLES[name]() for name in map(one_of(TABLES), options.names or TABLES)}
    if options.json or options.format == "json":
        print_json({name: table.data() for name, table in tables.items()})
    else:
        parts = [
            csv_text(table.sheet()) if options.format == "csv" else table.markdown()
            for table in tables.values()
        ]
        print("\n".join(part.replace("\r\n", "\n") for part in parts), end="")
