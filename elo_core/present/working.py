"""Steps, notes and results, worded the same way for every rating system."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from elo_core.present.blocks import Notes, Section, Working
from elo_core.present.i18n import N_, _, join_sentences
from elo_core.present.wording import note_text, rule_text, step_text
from elo_core.rules.pairing import DRAW, LOSS, WIN
from elo_core.rules.working import Note, Step

_RESULTS = {WIN: N_("Win"), DRAW: N_("Draw"), LOSS: N_("Loss")}
NO_VALUE = "–"


def result_name(score: float) -> str:
    return _(_RESULTS[score])


def notes_block(notes: Iterable[Note]) -> Notes:
    return Notes([note_text(note) for note in notes])


def working_lines(steps: Sequence[Step]) -> list[tuple[str, str]]:
    """A line for each step of a single game; with several games, a line for each game."""
    several = any(step.game not in (None, 1) for step in steps)
    lines = []
    for game, group in groupby(steps, lambda step: step.game if several else None):
        if game is None:
            lines += [(step_text(step), rule_text([step.source])) for step in group]
        else:
            parts = list(group)
            sentences = [_("Game {game}.", game=game), *map(step_text, parts)]
            lines.append((join_sentences(sentences), rule_text(step.source for step in parts)))
    return lines


def working_section(steps: Sequence[Step]) -> Section:
    return Section("working", _("The working"), [Working(working_lines(steps))])


def working_data(steps: Iterable[Step], notes: Iterable[Note]) -> dict[str, object]:
    return {
        "steps": [
            {"code": s.code, "game": s.game, "text": step_text(s), "rule": rule_text([s.source])}
            for s in steps
        ],
        "notes": [{"code": note.code, "text": note_text(note)} for note in notes],
    }
