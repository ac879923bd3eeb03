"""`elo fide`, `elo classic` and `elo why`."""

from __future__ import annotations

import argparse

from elo_core.cli.asking import add_games, add_rating, add_switch
from elo_core.present.i18n import _

EXAMPLES = {
    "fide": """\
  elo fide 1613 1609:win --k 32
  elo fide 1800 1900:draw 1750:win bye unrated:win --born 2010
  elo fide 2054 2100:win 1990:draw event:2061 2150:loss
  elo fide 2500 2480:loss --time-control rapid --date 2025-06-01 --json""",
    "classic": """\
  elo classic 1613 1609:win --k 32
  elo classic 1200 2400:draw --k 40 --no-cap""",
    "why": """\
  elo why 2192 1800:win --k 40 --claimed 2196
  elo why 1800 1900:forfeit-win 1900:draw --claimed +16""",
}


def configure(name: str, parser: argparse.ArgumentParser) -> None:
    add_rating(parser)
    add_games(parser)
    add_k_options(parser)
    if name == "classic":
        add_no_cap(parser)
    else:
        add_fide_options(parser)
    if name == "why":
        parser.add_argument(
            "--claimed", metavar="RATING", required=True, help=_("the rating or change that you saw")
        )
        parser.set_defaults(tool="why")
        return
    if name == "fide":
        parser.add_argument(
            "--list-rating", metavar="RATING", help=_("your rating on the latest list, if it has changed")
        )
    parser.add_argument("--opponent-k", metavar="K", help=_("the opponent's K, for a single game"))
    parser.set_defaults(tool="chess", system=name)


def add_no_cap(parser: argparse.ArgumentParser) -> None:
    add_switch(parser, "--no-cap", "cap", "off", _("count the whole rating difference"))


def add_time_control(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--time-control", metavar="standard|rapid|blitz", help=_("the rating list (default: standard)")
    )


def add_k_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--k", help=_("K as the rating list shows it; wins over the next three"))
    parser.add_argument("--games", metavar="N", help=_("rated games played before this event"))
    parser.add_argument("--born", metavar="YEAR", help=_("year of birth"))
    parser.add_argument("--peak", metavar="RATING", help=_("highest rating ever published"))
    parser.add_argument("--date", metavar="YYYY-MM-DD", help=_("the event's first day (default: today)"))


def add_fide_options(parser: argparse.ArgumentParser) -> None:
    add_time_control(parser)
    parser.add_argument(
        "--other-games", metavar="N", help=_("other rated games that month, for the 700 rule")
    )
