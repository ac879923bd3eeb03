"""`elo site build` and `elo site serve`."""

from __future__ import annotations

import argparse
from importlib.util import find_spec
from pathlib import Path

from elo_core.cli.asking import print_json
from elo_core.errors import InputError
from elo_core.present.i18n import _

EXAMPLES = {
    "site": """\
  elo site serve
  elo site build --out public"""
}


def configure(name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("build", "serve"))
    parser.add_argument(
        "--out", metavar="DIR", type=Path, default="site", help=_("where to build (default: site)")
    )
    parser.add_argument("--port", type=int, default=8000, help=_("where to serve (default: 8000)"))
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    if not all(map(find_spec, ("mkdocs", "material", "mkdocs_static_i18n", "latex2mathml"))):
        raise InputError("site_extra_missing")
    from site_hooks import commands

    if options.action == "serve":
        commands.serve(options.port)
        return
    commands.build(options.out)
    if options.json:
        print_json({"out": str(options.out)})
    else:
        print(_("The site is in {folder}.", folder=options.out))
