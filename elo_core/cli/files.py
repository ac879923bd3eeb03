"""The commands that read files: `elo games`, `elo list` and `elo openings`."""

from __future__ import annotations

import argparse
import gc
import sys
from datetime import date
from pathlib import Path

from elo_core import tools
from elo_core.cli.asking import add_switch, option_fields, show
from elo_core.cli.chess import add_no_cap, add_time_control
from elo_core.cli.glicko2 import add_deviation_options
from elo_core.errors import InputError
from elo_core.present.blocks import Report
from elo_core.present.i18n import _
from elo_core.readers.collection import MERGE
from elo_core.readers.form import Form
from elo_core.readers.names import tidy_name
from elo_core.readers.paths import load_paths

EXAMPLES = {
    "games": """\
  elo games open.pgn kifu/
  elo games records.zip --json""",
    "list": """\
  elo list season.xlsx --system classic --k 24 --out list.html
  elo list february.csv --roster january-list.csv --out february-list.csv
  elo list open.trf --system fide --player "Tanaka, Ken\"""",
    "openings": """\
  elo openings kifu/
  elo openings kifu/ --player name --player other_name --out openings.xlsx""",
}


def configure(name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help=_("files, folders or ZIP files; - for standard input")
    )
    if name == "openings":
        parser.add_argument(
            "--player", metavar="NAME", action="append", help=_("your name; repeat it for aliases")
        )
        parser.add_argument("--start", metavar="RATING", help=_("where the running R点 starts"))
        add_out(parser, ".xlsx, .csv")
    if name == "list":
        _add_list_options(parser)
    parser.add_argument("--date-order", choices=("dmy", "mdy", "ymd"), help=_("for dates such as 01/02/2026"))
    parser.add_argument(
        "--column",
        metavar="ROLE=COLUMN",
        action="append",
        help=_("such as result=C; roles: first, second, result, date"),
    )
    parser.add_argument("--scores-of", choices=("white", "player"), help=_("whose score comes first in 1-0"))
    parser.set_defaults(run=_run, tool=name)


def _add_list_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--system", metavar="classic|fide|shogi|glicko2", help=_("the rules (default: classic)"))
    add(
        "--roster",
        metavar="FILE",
        dest="roster_path",
        help=_("starting ratings, K and birth years, or the last list"),
    )
    add("--start", metavar="RATING", help=_("for players with no rating"))
    add("--k", help=_("for players with no K of their own"))
    add_switch(
        parser, "--ignore-file-ratings", "file_ratings", "off", _("start from the roster and --start alone")
    )
    add(
        "--merge",
        metavar="OLD=NEW",
        action="append",
        help=_("count two names as one player; may be repeated"),
    )
    add("--player", metavar="NAME", help=_("show this player's games, with the working"))
    add("--title", help=_("the heading of an exported page"))
    add_out(parser, ".xlsx, .csv, .html")
    add_no_cap(parser)
    add_time_control(parser)
    add("--date", metavar="YYYY-MM-DD", help=_("use FIDE's rules of this day for every event"))
    add_switch(parser, "--one-event", "one_event", "on", _("rate all the games as one FIDE event"))
    add_deviation_options(parser)


def add_out(parser: argparse.ArgumentParser, kinds: str) -> None:
    parser.add_argument("--out", metavar="FILE", type=Path, help=_("also write a file: {kinds}", kinds=kinds))


def _run(options: argparse.Namespace) -> None:
    gc.disable()  # a million records hold no cycles, and looking for them would double the time
    try:
        fields = option_fields(options)
        if options.tool == "openings":
            fields.append(("player", "\n".join(options.player or [])))
        for merge in getattr(options, "merge", None) or []:
            old, _equals, new = map(tidy_name, merge.partition("="))
            if not (old and new):
                raise InputError("not_a_merge", field="merge", value=merge)
            fields.append((MERGE + old, new))
        for column in options.column or []:
            role, _equals, chosen = column.partition("=")
            fields.append((f"column.{role}", chosen))
        form = Form.of(fields, load_paths(options.paths, _progress))
        rosters = [path] if (path := getattr(options, "roster_path", None)) else []
        form.roster = load_paths(rosters)
        form.data_only = options.json
        report = tools.answer(options.tool, form, date.today())
        if out := getattr(options, "out", None):
            _write(report, out, [*options.paths, *rosters])
        show(report, options)
    finally:
        gc.enable()


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and total > 200 and (done % 100 == 0 or done == total):
        print("\r\x1b[K" + (f"{done} / {total}" if done < total else ""), end="", file=sys.stderr, flush=True)


def _write(report: Report, out: Path, inputs: list[str]) -> None:
    makers = {Path(name).suffix: make for name, make in report.files.items()}
    if not makers:
        raise InputError("nothing_to_write", field="out")
    if out.suffix.lower() not in makers:
        raise InputError("not_a_choice", field="out", value=out.suffix or out, choices=", ".join(makers))
    if any(out.resolve() == Path(path).resolve() for path in inputs):
        raise InputError("would_overwrite", field="out", value=out)
    try:
        out.write_bytes(makers[out.suffix.lower()]())
    except OSError as error:
        raise InputError("cannot_write", field="out", value=out, reason=error.strerror) from error
