"""`elo shogi`."""

from __future__ import annotations

import argparse

from elo_core.cli.asking import add_games, add_rating
from elo_core.present.i18n import _

EXAMPLES = {
    "shogi": """\
  elo shogi 1500 1600:win 1450:loss
  elo shogi 1500 1900:win:receive-bishop
  elo shogi 1200 1300:win --edition club24 --games 3"""
}


def configure(name: str, parser: argparse.ArgumentParser) -> None:
    add_rating(parser)
    add_games(parser, "handicap")
    parser.add_argument("--games", metavar="N", help=_("rated games played before this event"))
    parser.add_argument("--edition", metavar="classic|club24", help=_("the rules (default: classic)"))
    parser.add_argument(
        "--handicap-scale", metavar="amaren|mso", help=_("what handicaps are worth (default: amaren)")
    )
    parser.set_defaults(tool="shogi")
