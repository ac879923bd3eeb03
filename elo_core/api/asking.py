"""What the library's functions share: a question is asked, an error becomes a sentence, and a result shows itself."""

import datetime
import inspect
from collections.abc import Callable
from typing import Any, Literal

from elo_core.fields.question import Context, Question
from elo_core.model.errors import InputError
from elo_core.model.working import Explained
from elo_core.present import html
from elo_core.present.blocks import Block, Fact, Facts, Paragraph, Table
from elo_core.present.i18n import _, language
from elo_core.present.text import plain
from elo_core.present.wording import placed_error_text, sentence
from elo_core.present.working import notes_block, working_lines, working_section

ROWS_IN_A_NOTEBOOK = 50


def answered[R](ask: Callable[[], Question[R]], sources: Callable[[], object] = tuple) -> R:
    try:
        result = ask().answer(Context(datetime.date.today(), sources()))
    except InputError as error:
        error.args = (placed_error_text(error, error.field),)
        raise
    # Set from here because the rules, which define the results, know nothing of HTML or wording.
    type(result)._repr_html_ = _notebook  # type: ignore[attr-defined]
    return result


def function[**P, R](name: str, question: Callable[P, Question[R]]) -> Callable[P, R]:
    """A function whose arguments are the question's fields."""

    def ask(*arguments: P.args, **options: P.kwargs) -> R:
        return answered(lambda: question(*arguments, **options))

    ask.__name__, ask.__qualname__, ask.__module__, ask.__doc__ = name, name, "elo_core", question.__doc__
    parameter = inspect.Parameter
    parameters = [
        parameter(
            field.name,
            parameter.POSITIONAL_OR_KEYWORD,
            default=parameter.empty if field.required else field.default,
        )
        if field.positional
        else parameter(field.name, parameter.KEYWORD_ONLY, default=field.default)
        for field in vars(question)["FIELDS"].values()
    ]
    vars(ask)["__signature__"] = inspect.Signature(sorted(parameters, key=lambda each: each.kind))
    return ask


def explain(result: Explained, lang: Literal["en", "ja"] = "en") -> list[str]:
    """A result's working and then its notes, as sentences."""
    with language(lang):
        lines = [f"{text} [{rule}]" for text, rule in working_lines(result.steps)]
        return [plain(line) for line in [*lines, *map(sentence, result.notes)]]


def _notebook(result: Any) -> str:
    def shown(value: object) -> str:
        return "" if value is None else str(round(value, 4) if isinstance(value, float) else value)

    figures = [
        (name, value)
        for name in result._fields
        if isinstance(value := getattr(result, name), str | int | float)
    ]
    blocks: list[Block] = [Facts([Fact(name, shown(value)) for name, value in figures])]
    if rows := result.rows():
        cells = [[shown(row.get(name)) for name in rows[0]] for row in rows[:ROWS_IN_A_NOTEBOOK]]
        blocks.append(Table(type(result).__name__, list(rows[0]), cells))
    if len(rows) > ROWS_IN_A_NOTEBOOK:
        blocks.append(Paragraph(_("And {count} more.", count=len(rows) - ROWS_IN_A_NOTEBOOK)))
    blocks.append(notes_block(result.notes[:ROWS_IN_A_NOTEBOOK]))
    if result.steps:
        blocks.append(working_section(result.steps)._replace(folded=True))
    return "".join(map(html.draw, blocks))
