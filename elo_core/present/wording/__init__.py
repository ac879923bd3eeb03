"""The sentences for the codes of steps, notes, errors and skipped records."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from elo_core.model.errors import InputError
from elo_core.model.working import Note, Source, Step
from elo_core.present.i18n import _
from elo_core.present.wording.errors import ERRORS
from elo_core.present.wording.notes import NOTES
from elo_core.present.wording.records import REASONS

if TYPE_CHECKING:
    from elo_core.model.game import Skipped

SENTENCES = ERRORS | NOTES | REASONS
"""A system's own are added as its questions are loaded."""
LONGEST_QUOTE = 200


def sentence(said: Step | Note | InputError | Skipped) -> str:
    """The user's own text in it is cut short if it is long."""
    values = said.values
    if len(text := str(values.get("value", ""))) > LONGEST_QUOTE:
        values = {**values, "value": text[:LONGEST_QUOTE] + "…"}
    return _(SENTENCES[said.code], **values)


def rule_text(sources: Iterable[Source]) -> str:
    """One citation for several clauses of the same document."""
    first, *others = sources
    clauses = ", ".join(source.clause for source in (first, *others) if source.clause)
    document = _(SENTENCES[first.document], since=first.since)
    return f"{document} §{clauses}" if clauses else document


def placed_error_text(error: InputError, field: str | None) -> str:
    """The message for a reader who has no form to look at: it starts with the game or the option."""
    place = field if error.row is None else _("Game {game}", game=error.row)
    return f"{place}: {sentence(error)}" if place else sentence(error)
