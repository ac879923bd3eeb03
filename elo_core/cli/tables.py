"""`elo tables`."""

import argparse

from elo_core.cli.asking import print_json
from elo_core.fields.kinds import OneOf
from elo_core.present.i18n import _
from elo_core.present.sheets import csv_text
from elo_core.tools import reference_tables

EXAMPLES = ("", "fide-expected --format csv > expected.csv")
TABLES = reference_tables()


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names", metavar="TABLE", nargs="*", help=_("any of {names} (default: all)", names=", ".join(TABLES))
    )
    parser.add_argument("--format", choices=("markdown", "csv", "json"), default="markdown")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    tables = {
        name: TABLES[name]() for name in map(OneOf(dict.fromkeys(TABLES, "")).read, options.names or TABLES)
    }
    if options.json or options.format == "json":
        print_json({name: table.data() for name, table in tables.items()})
    else:
        parts = [
            csv_text(table.sheet()) if options.format == "csv" else table.markdown()
            for table in tables.values()
        ]
        print("\n".join(part.replace("\r\n", "\n") for part in parts), end="")
