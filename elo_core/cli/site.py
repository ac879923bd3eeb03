"""`elo site build` and `elo site serve`."""

import argparse
import gc
from importlib.util import find_spec
from pathlib import Path

from elo_core.cli.asking import print_json
from elo_core.model.errors import InputError
from elo_core.present.i18n import _

EXAMPLES = ("serve", "build --out public")


def configure(parser: argparse.ArgumentParser) -> None:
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

    gc.enable()  # a build makes garbage, and a server runs for hours
    if options.action == "serve":
        commands.serve(options.port)
        return
    commands.build(options.out)
    if options.json:
        print_json({"out": str(options.out)})
    else:
        print(_("The site is in {folder}.", folder=options.out))
