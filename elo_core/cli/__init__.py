"""The `elo` command."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from elo_core.errors import InputError
from elo_core.present.i18n import LANGUAGES, N_, _, language
from elo_core.present.text import plain
from elo_core.present.wording import placed_error_text

# Command: (the module that defines it, its summary). Only the chosen command's module is imported.
COMMANDS = {
    "fide": ("chess", N_("Rate a game or an event under FIDE's rules")),
    "classic": ("chess", N_("Rate a game or an event with classic Elo")),
    "shogi": ("shogi", N_("Rate shogi games with the R点 rule")),
    "glicko2": ("glicko2", N_("Rate games with Glicko-2")),
    "target": ("planning", N_("Work out what it takes to reach a rating")),
    "first": ("planning", N_("Estimate a first FIDE rating")),
    "norm": ("planning", N_("Check the conditions for a title norm")),
    "why": ("chess", N_("Find why a figure from elsewhere differs")),
    "list": ("files", N_("Make a rating list from results files")),
    "games": ("files", N_("Show the games in files, and what was left out")),
    "openings": ("files", N_("Work out shogi ratings by opening")),
    "tables": ("tables", N_("Print the reference tables")),
    "site": ("site", N_("Build or serve the site and its calculator")),
}
EXAMPLES = """\
  elo fide 1613 1609:win --k 32
  elo shogi 1500 1600:win
  elo target 1800 --gain 10
  elo list season.xlsx --system classic --out list.html
  elo openings kifu/
  elo fide --help"""


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with language(_language(arguments)):
        try:
            options = _parse(arguments)
            options.run(options)
            sys.stdout.flush()
        except InputError as error:
            print(plain(f"elo: {placed_error_text(error, _argument_name(error.field))}"), file=sys.stderr)
            return 2
        except BrokenPipeError:  # as in `elo tables | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            return 130
    return 0


def _language(arguments: list[str]) -> str:
    """Known before parsing, so that help is in that language too."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    if "--lang" in words[:-1]:
        wanted = words[words.index("--lang") + 1]
    else:
        wanted = (
            next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
            or _windows_locale()
        )
    return wanted[:2].lower() if wanted[:2].lower() in LANGUAGES else LANGUAGES[0]


def _windows_locale() -> str:
    import locale

    return locale.getlocale()[0] or ""  # such as "Japanese_Japan"; Windows sets no variable


def _parse(arguments: list[str]) -> argparse.Namespace:
    name = next((argument for argument in arguments if argument in COMMANDS), None)
    if name is None:
        overview = _parser("elo", _("Chess and shogi ratings, with the working shown."), EXAMPLES)
        commands = overview.add_subparsers(title=_("commands"), metavar="COMMAND")
        for command, (_module, summary) in COMMANDS.items():
            commands.add_parser(command, help=_(summary))
        overview.parse_args(arguments)
        overview.print_help()
        raise SystemExit(2)
    module_name, summary = COMMANDS[name]
    module = import_module(f"{__name__}.{module_name}")
    parser = _parser(f"elo {name}", _(summary), module.EXAMPLES[name])
    module.configure(name, parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))
    arguments.remove(name)
    return parser.parse_intermixed_args(arguments)


def _parser(name: str, description: str, examples: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=name,
        description=description,
        epilog=_("examples:") + f"\n{examples}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--lang", choices=LANGUAGES, help=_("language of the output (default: the locale)"))
    return parser


def _argument_name(field: str | None) -> str | None:
    if field is None:
        return None
    return {
        "rating": "RATING",
        "opponent": "GAME",
        "event": "GAME",
        "event_date": "GAME",
        "norm": "--title",
        "own_federation": "--federation",
    }.get(field, f"--{field.replace('_', '-')}")
