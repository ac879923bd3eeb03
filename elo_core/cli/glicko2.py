"""`elo glicko2`."""

from __future__ import annotations

import argparse

from elo_core.cli.asking import add_games, add_rating
from elo_core.present.i18n import _
from elo_core.rules.glicko2 import DEVIATION, TAU, VOLATILITY

EXAMPLES = {"glicko2": "  elo glicko2 1500 1400/30:win 1550/100:loss 1700/300:loss --rd 200"}


def configure(name: str, parser: argparse.ArgumentParser) -> None:
    add_rating(parser)
    add_games(parser, "opponent_rd", text=_("OPPONENT/RD:RESULT, such as 1400/30:win"))
    add_deviation_options(parser)
    parser.add_argument("--volatility", help=_("Glicko-2's volatility (default: {value})", value=VOLATILITY))
    parser.set_defaults(tool="glicko2")


def add_deviation_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rd", help=_("Glicko-2's rating deviation (default: {value})", value=DEVIATION))
    parser.add_argument("--tau", help=_("Glicko-2's τ (default: {value})", value=TAU))
