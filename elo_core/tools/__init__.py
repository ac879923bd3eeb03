"""The questions that can be asked. Each module's `answer` takes a form and gives a report."""

from __future__ import annotations

from datetime import date
from importlib import import_module

from elo_core.errors import InputError
from elo_core.present.blocks import Report
from elo_core.readers.form import Form

TOOLS = {
    "chess": "chess",
    "target": "target",
    "first": "first",
    "norm": "norm",
    "why": "why",
    "glicko2": "glicko2",
    "shogi": "shogi",
    "shogi_target": "shogi_target",
    "games": "games",
    "event": "event",
    "list": "rating_list",
    "openings": "openings",
}
"""Each tool's module. Saved work holds these names."""


def answer(tool: str, form: Form, today: date) -> Report:
    """The tool's answer. On bad input the first error is raised, and `form.errors` has them all."""
    try:
        report: Report = import_module(f"{__name__}.{TOOLS[tool]}").answer(form, today)
    except InputError as error:
        if error not in form.errors:
            form.reject(error)
        raise
    return report
