"""`elo target`, `elo first` and `elo norm`, whose games may still be to play."""

from __future__ import annotations

import argparse

from elo_core.cli.asking import add_games, add_rating, ask
from elo_core.cli.chess import add_fide_options, add_k_options, add_no_cap
from elo_core.errors import InputError
from elo_core.present.i18n import _

EXAMPLES = {
    "target": """\
  elo target 1800 --gain 10 --k 20
  elo target 1980 1950:win 2010 2075 1990 --reach 2000
  elo target 1800 1750 1900 1820
  elo target 1500 --system shogi --against 1600""",
    "first": """\
  elo first 1902:win 1877:loss 1884:win 2012:loss 1832:win
  elo first 1500:loss 1450:draw event 1480 1520 1610""",
    "norm": """\
  elo norm 2510:win:GM:GER 2420:draw:IM:IND 2380:?:FM:JPN 2550 --title IM --federation JPN""",
}


def configure(name: str, parser: argparse.ArgumentParser) -> None:
    planned = _("OPPONENT:RESULT, or just OPPONENT for a game still to play")
    parser.set_defaults(tool=name)
    if name == "first":
        add_games(parser, text=planned, may_be_planned=True)
        parser.add_argument("--date", metavar="YYYY-MM-DD", help=_("the event's first day (default: today)"))
    elif name == "norm":
        text = _("OPPONENT:RESULT:TITLE:FEDERATION; ? for a game still to play, none for no title")
        add_games(parser, "title", "federation", text=text, may_be_planned=True)
        parser.add_argument("--title", dest="norm", metavar="GM|IM|WGM|WIM", help=_("the norm (default: GM)"))
        parser.add_argument(
            "--federation", dest="own_federation", metavar="CODE", help=_("your federation, such as JPN")
        )
    else:
        add_rating(parser)
        add_games(parser, text=planned, may_be_planned=True, count="*")
        _add_target_options(parser)


def _add_target_options(parser: argparse.ArgumentParser) -> None:
    goal = parser.add_mutually_exclusive_group()
    goal.add_argument("--gain", metavar="POINTS", help=_("the points to gain"))
    goal.add_argument(
        "--reach",
        metavar="RATING",
        help=_("the rating to reach (default: keep yours; in shogi, the next rank)"),
    )
    parser.add_argument("--system", choices=("fide", "classic", "shogi"), help=_("the rules (default: fide)"))
    add_k_options(parser)
    add_fide_options(parser)
    add_no_cap(parser)
    parser.add_argument(
        "--against", metavar="RATING", help=_("in shogi, the opponents' rating (default: your own)")
    )
    parser.add_argument(
        "--edition", metavar="classic|club24", help=_("in shogi, the rules (default: classic)")
    )
    parser.set_defaults(run=_run_target)


def _run_target(options: argparse.Namespace) -> None:
    if options.system == "shogi":
        if options.played:
            raise InputError("games_not_used", field="opponent")
        options.tool = "shogi_target"
    ask(options)
