"""The sentences for the codes that the rules and readers produce."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from elo_core.errors import InputError
from elo_core.present.i18n import _
from elo_core.present.wording.errors import ERRORS
from elo_core.present.wording.notes import NOTES
from elo_core.present.wording.steps import DOCUMENTS, STEPS
from elo_core.rules.working import Note, Source, Step

LONGEST_QUOTE = 200


def step_text(step: Step) -> str:
    return _(STEPS[step.code], **step.values)


def note_text(note: Note) -> str:
    return _(NOTES[note.code], **note.values)


def rule_text(sources: Iterable[Source]) -> str:
    """One citation for several clauses of the same document."""
    first, *others = sources
    clauses = ", ".join(source.clause for source in (first, *others) if source.clause)
    document = _(DOCUMENTS[first.document], since=first.since)
    return f"{document} §{clauses}" if clauses else document


def quoted(values: Mapping[str, object]) -> Mapping[str, object]:
    """The same values, with the user's text cut short if it is long."""
    text = str(values.get("value", ""))
    return {**values, "value": text[:LONGEST_QUOTE] + "…"} if len(text) > LONGEST_QUOTE else values


def error_text(error: InputError) -> str:
    return _(ERRORS[error.code], **quoted(error.values))


def placed_error_text(error: InputError, field: str | None) -> str:
    """The message for a reader who has no form to look at: it starts with the game or the option."""
    place = field if error.row is None else _("Game {game}", game=error.row)
    return f"{place}: {error_text(error)}" if place else error_text(error)
