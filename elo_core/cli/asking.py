"""What the calculating commands share: arguments become a form, and the answer is printed."""

from __future__ import annotations

import argparse
from datetime import date

from elo_core import tools
from elo_core.present import text
from elo_core.present.blocks import Report
from elo_core.present.i18n import _
from elo_core.readers.form import Fields, Form
from elo_core.readers.pairings import game_fields


def add_rating(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rating", metavar="RATING", help=_("your rating before the games"))


def add_games(
    parser: argparse.ArgumentParser,
    *extras: str,
    text: str = "",
    may_be_planned: bool = False,
    count: str = "+",
) -> None:
    text = text or _("OPPONENT:RESULT, such as 1609:win, 1609:0.5, unrated:loss, 1900:forfeit-win or bye")
    parser.add_argument("played", metavar="GAME", nargs=count, help=text)
    parser.set_defaults(run=ask, extras=extras, may_be_planned=may_be_planned)


def add_switch(parser: argparse.ArgumentParser, option: str, field: str, value: str, text: str) -> None:
    parser.add_argument(option, dest=field, action="store_const", const=value, help=text)


def option_fields(options: argparse.Namespace) -> Fields:
    """An option and the form field that it fills have the same name."""
    return [(name, value) for name, value in vars(options).items() if isinstance(value, str)]


def ask(options: argparse.Namespace) -> None:
    games = game_fields(options.played, *options.extras, may_be_planned=options.may_be_planned)
    form = Form.of([*option_fields(options), *games])
    show(tools.answer(options.tool, form, date.today()), options)


def show(report: Report, options: argparse.Namespace) -> None:
    if options.json:
        print_json(report.data())
    else:
        print(text.render(report))


def print_json(data: object) -> None:
    import json

    print(json.dumps(data, ensure_ascii=False, indent=2))
