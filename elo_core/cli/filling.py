"""`--from`: a command's rating and games, taken from files. What is typed as well wins, and typed games are added."""

import argparse
import sys
from datetime import date
from typing import Any

from elo_core import systems
from elo_core.fields.form import Form
from elo_core.fields.games import Games
from elo_core.fields.question import Context
from elo_core.formats.sources import load
from elo_core.model.errors import InputError
from elo_core.present.text import plain
from elo_core.present.wording import sentence
from elo_core.tools import Tool
from elo_core.tools.filling.question import FillFromFiles, remarks

FIELDS = {name: field for name, field in FillFromFiles.FIELDS.items() if field.flag}


def values(tool: Tool, options: argparse.Namespace, typed: dict[str, Any]) -> dict[str, Any]:
    question = FillFromFiles(**{name: getattr(options, name) for name in FIELDS})
    found = question.filling(tool, typed.get("system", ""), Context(date.today(), load(options.sources)))
    if found.system is None or found.system != typed.get("system", next(iter(tool.variants))):
        raise InputError("other_games", field="--from")
    for line in [*remarks(found), *(f"{record.source}: {sentence(record)}" for record in found.problems)]:
        print(plain(f"elo: {line}"), file=sys.stderr)
    filled = dict(typed)
    if not str(filled.get("rating", "0")).replace(".", "").isdecimal():  # a game, in the place of the rating
        filled["games"] = [filled.pop("rating"), *filled.get("games", ())]
    for name, field in systems.load(tool.variants[found.system]).FIELDS.items():
        value = field.from_form(Form(found.pairs))
        filled[name] = (
            [*value, *filled.get(name, ())] if isinstance(field, Games) else filled.get(name, value)
        )
    return filled
