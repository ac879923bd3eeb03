"""A question's fields as a command's arguments, and its answer on the terminal."""

import argparse
from datetime import date
from functools import partial
from typing import Any

from elo_core.fields.declared import Field
from elo_core.fields.games import Games
from elo_core.fields.kinds import Switch
from elo_core.fields.question import Context, Question
from elo_core.model.errors import InputError
from elo_core.present import text
from elo_core.present.i18n import _
from elo_core.tools import Tool


def configure(tool: Tool, parser: argparse.ArgumentParser, *, from_files: bool) -> None:
    """With `from_files`, nothing that a file can give is required, and the options about files are added."""
    slots = {name: slot for name, slot in tool.slots().items() if slot.field.flag}
    for slot in slots.values():
        only = f" [{', '.join(slot.fields)}]" if len(slot.fields) < len(tool.variants) else ""
        _add(
            parser,
            slot.field,
            _(slot.field.help or slot.field.label, value=slot.field.default) + only,
            optional=from_files,
        )
    fields = {name: slot.field for name, slot in slots.items()}
    if any(isinstance(field, Games) for field in fields.values()):
        help = _(
            "take the rating and games from a card, cross-table or file; add --player NAME if it has others"
        )
        parser.add_argument("--from", dest="sources", metavar="FILE", action="append", help=help)
    if from_files and not tool.question.files_prompt:
        from elo_core.cli import filling

        for field in filling.FIELDS.values():
            _add(parser, field, _(field.help) if field.help else "", optional=True)
    if tool.question.files_prompt:
        from elo_core.cli import files

        files.configure(tool.question, parser)
    parser.set_defaults(run=partial(_run, tool, fields))


def _add(parser: argparse.ArgumentParser, field: Field[Any], help: str, *, optional: bool) -> None:
    flag = field.flag or ""
    if isinstance(field, Games):
        parser.add_argument(
            field.name, metavar=flag, nargs="+" if field.required and not optional else "*", help=help
        )
    elif not flag.startswith("-"):
        parser.add_argument(field.name, metavar=flag, nargs="?" if optional else None, help=help)
    elif isinstance(field.kind, Switch):
        parser.add_argument(flag, dest=field.name, action="store_const", const=not field.default, help=help)
    else:
        action = "append" if field.repeats else "store"
        parser.add_argument(
            flag,
            dest=field.name,
            action=action,
            metavar=field.kind.metavar,
            required=field.required,
            help=help,
        )


def _run(tool: Tool, fields: dict[str, Field[Any]], options: argparse.Namespace) -> None:
    try:
        values = {name: value for name in fields if (value := getattr(options, name)) not in ([], None)}
        if getattr(options, "sources", None):
            from elo_core.cli import filling

            fields = filling.FIELDS | fields
            values = filling.values(tool, options, values)
        question = tool.ask(values)
        if question.files_prompt:
            from elo_core.cli import files

            files.run(question, options, show)
        else:
            context = Context(date.today())
            show(question, question.answer(context), context, options.json)
    except InputError as error:
        # A game's or an event's own fields have no option of their own.
        in_games = error.row or error.event or error.field in ("opponent", "event")
        error.field = (
            "GAME" if in_games else fields[error.field].flag if error.field in fields else error.field
        )
        raise


def show(question: Question[Any], result: object, context: Context, as_json: bool) -> None:
    if as_json:
        print_json(question.data(result))
    else:
        print(text.render(question.report(result, context)))


def print_json(data: object) -> None:
    import json

    print(json.dumps(data, ensure_ascii=False, indent=2))
