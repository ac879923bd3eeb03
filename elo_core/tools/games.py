"""What is in these files?"""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from elo_core.analysis import corrections
from elo_core.analysis.corrections import Corrected
from elo_core.errors import InputError
from elo_core.present import records
from elo_core.present.blocks import Report
from elo_core.readers.collection import ANSWER_FIELDS, collect
from elo_core.readers.form import Form

_latest: dict[tuple[int, tuple[tuple[str, str], ...]], Corrected] = {}


def read(form: Form) -> Corrected:
    """The form's games, corrected. Only a page can ask a question; elsewhere one is an error."""
    collection = collect(form)
    if not (collection.games or collection.skipped or collection.questions or collection.rosters):
        raise InputError("no_files")
    if collection.questions and not form.interactive:
        question = collection.questions[0]
        kind, _, role = question.key.partition(".")
        option = f"--{kind.replace('_', '-')} {role}{'=' if role else ''}"
        options = "; ".join(
            f"{option}{answer} ({shown})" for answer, shown in records.question_options(question)
        )
        raise InputError("question", question=records.question_text(question), options=options)
    fixes = form.starting_with(corrections.PREFIX)
    key = (id(collection), tuple(fixes.items()))
    if key not in _latest:  # the browser asks again at every keystroke
        _latest.clear()
        _latest[key] = Corrected(collection, fixes)
    return _latest[key]


def answer_from_games(form: Form, make_report: Callable[[Corrected], Report]) -> Report:
    """The report, once every question about the files is answered."""
    corrected = read(form)
    questions = corrected.collection.questions
    report = records.questions_report(questions) if questions else make_report(corrected)
    return report._replace(blocks=[*report.blocks, *records.answers_given(form, ANSWER_FIELDS)])


def answer(form: Form, today: date) -> Report:
    return answer_from_games(form, lambda corrected: records.games_report(corrected, form))
