"""The `elo` command."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module

from elo_core import tools
from elo_core.cli import asking
from elo_core.model.errors import InputError
from elo_core.present.i18n import LANGUAGES, N_, _, language
from elo_core.present.text import plain
from elo_core.present.wording import placed_error_text, sentence

# The commands that ask no question: their summaries. Each has a module of its name.
OTHER_COMMANDS = {
    "tables": N_("Print the reference tables"),
    "site": N_("Build or serve the site and its calculator"),
}
EXAMPLES = (
    "fide 1613 1609:win --k 32",
    "shogi 1500 1600:win",
    "target 1800 --gain 10",
    "list season.xlsx --system classic --out list.html",
    "openings kifu/",
    "fide --help",
)


class _Help(argparse.RawDescriptionHelpFormatter):
    """argparse loads its colours for every command, which takes a fifth of its time. Here they wait until help is drawn."""

    def _set_color(self, *arguments: object, **options: object) -> None:
        self._load_colours = partial(super()._set_color, *arguments, **options)  # type: ignore[misc]

    def __getattr__(self, name: str) -> object:
        if load := vars(self).pop("_load_colours", None):
            load()
        return super().__getattribute__(name)


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # neither modules nor a million records hold garbage, and looking for it would double the time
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
            print(plain(f"elo: {placed_error_text(error, error.field)}"), file=sys.stderr)
            return 2
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if not isinstance(error, BrokenPipeError):  # as in `elo tables | head`
                print(f"elo: {sentence(InputError('cannot_print', reason=error.strerror))}", file=sys.stderr)
                return 2
        except KeyboardInterrupt:
            return 130
        finally:
            gc.freeze()
            gc.enable()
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
    asked = tools.commands()
    name = next((argument for argument in arguments if argument in asked or argument in OTHER_COMMANDS), None)
    if name is None:
        overview = _parser("elo", _("Chess and shogi ratings, with the working shown."), EXAMPLES)
        commands = overview.add_subparsers(title=_("commands"), metavar="COMMAND")
        for command, summary in (
            {name: tool.question.summary for name, tool in asked.items()} | OTHER_COMMANDS
        ).items():
            commands.add_parser(command, help=_(summary))
        overview.parse_args(arguments)
        overview.print_help()
        raise SystemExit(2)
    if tool := asked.get(name):
        parser = _parser(f"elo {name}", _(tool.question.summary), tool.examples)
        asking.configure(
            tool, parser, from_files=any(each.partition("=")[0] == "--from" for each in arguments)
        )
    else:
        module = import_module(f"{__name__}.{name}")
        parser = _parser(f"elo {name}", _(OTHER_COMMANDS[name]), module.EXAMPLES)
        module.configure(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))
    arguments.remove(name)
    return parser.parse_intermixed_args(arguments)


def _parser(name: str, description: str, examples: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=name,
        description=description,
        epilog=_("examples:") + "".join(f"\n  {name} {example}" for example in examples),
        formatter_class=partial(_Help, width=80),  # asking the terminal loads shutil
    )
    parser.add_argument("--lang", choices=LANGUAGES, help=_("language of the output (default: the locale)"))
    return parser
