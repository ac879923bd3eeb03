"""What was read from files: the count, the questions still open, and what was left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from elo_core.analysis.corrections import LEAVE_OUT, Corrected
from elo_core.present import blocks as b
from elo_core.present.i18n import _, number
from elo_core.present.wording import note_text
from elo_core.present.wording.records import ANSWERS, COLUMNS, QUESTIONS, REASONS, skipped_text
from elo_core.present.working import NO_VALUE, notes_data, result_name
from elo_core.readers.form import Form
from elo_core.readers.game import Game, Skipped
from elo_core.readers.question import Question
from elo_core.rules.working import Note

PAGE_SIZE = 50
MOST_NOTES = 20
# Reasons that call for nothing from the user. Any other comes first, and unfolds the list.
_ROUTINE = frozenset(
    "bye forfeit round_bye round_forfeit round_not_rated duplicate both_unrated gap first_zero "
    "not_own left_out_by_user".split()
)


class Page(NamedTuple):
    """The part of a long table that a page shows. The command line shows all of it."""

    part: slice
    controls: b.Controls

    @classmethod
    def of(cls, count: int, form: Form, field: str, size: int = PAGE_SIZE) -> Page:
        if not form.interactive or count <= size:
            return cls(slice(0, count), b.Controls([]))
        wanted = form.text(field)[:9]
        start = min(int(wanted) if wanted.isdecimal() else 0, (count - 1) // size) * size
        last = min(count, start + size)
        buttons = [
            b.Button(_("Previous"), field, str(start // size - 1), enabled=start > 0),
            b.Button(_("Next"), field, str(start // size + 1), enabled=last < count),
        ]
        position = _("{first}–{last} of {count}", first=start + 1, last=last, count=count)
        return cls(slice(start, last), b.Controls([*buttons, position]))


def count_line(used: int, skipped: Sequence[Skipped]) -> str:
    return _(
        "{read} read = {used} used + {left} left out", read=used + len(skipped), used=used, left=len(skipped)
    )


def file_notes(notes: Sequence[Note], form: Form) -> b.Notes:
    shown = notes[:MOST_NOTES] if form.interactive else notes
    more = [_("And {count} more.", count=len(notes) - len(shown))] if len(shown) < len(notes) else []
    return b.Notes([*map(note_text, shown), *more])


def skipped_blocks(
    skipped: Sequence[Skipped], corrected: Corrected, form: Form, *, folded: bool = True
) -> list[b.Block]:
    if not skipped:
        return []
    skipped = sorted(skipped, key=lambda record: record.code in _ROUTINE)
    page = Page.of(len(skipped), form, "view.skipped")
    rows: list[list[b.Cell]] = [[_where(record), skipped_text(record)] for record in skipped[page.part]]
    columns = [_("Where"), _("Why")]
    if form.interactive and any(record.game for record in skipped[page.part]):
        columns.append(_("Set the result"))
        for row, record in zip(rows, skipped[page.part], strict=True):
            row.append(result_choice(record.game, corrected, known=False) if record.game else "")
    reasons = Counter(record.code for record in skipped).most_common()
    summary = b.Notes(
        [f"{count} × {_(REASONS[code], value='…', number='…', other='…')}" for code, count in reasons]
    )
    table = b.Table(_("Left out"), columns, rows, "lll")
    blocks: list[b.Block] = [*([summary] if len(skipped) > 10 else []), table, page.controls]
    folded = folded and skipped[0].code in _ROUTINE
    return [b.Section("skipped", _("Left out ({count})", count=len(skipped)), blocks, folded)]


def _where(record: Skipped) -> b.Cell:
    game = record.game
    return (
        b.Detailed(record.source, f"{game.first} – {game.second}") if game and game.first else record.source
    )


def result_choice(
    game: Game, corrected: Corrected, *, known: bool = True, side: int | None = None
) -> b.Choice:
    """Corrects a result, from one side's view or else as the two scores."""
    scores = (0.0, 0.5, 1.0) if side else (1.0, 0.5, 0.0)
    options = [
        (number(score), score_pair(score) if side is None else result_name(1 - score if side else score))
        for score in scores
    ]
    label = _("Result of {first} against {second}", first=game.first, second=game.second)
    value = number(game.score) if known else LEAVE_OUT
    return b.Choice(corrected.field(game, "score"), label, [*options, (LEAVE_OUT, _("Leave out"))], value)


def score_pair(score: float) -> str:
    return "½–½" if score == 0.5 else f"{score:g}–{1 - score:g}"


def skipped_data(skipped: Sequence[Skipped]) -> list[dict[str, object]]:
    return [
        {"source": record.source, "reason": skipped_text(record), "code": record.code} for record in skipped
    ]


def question_text(question: Question) -> str:
    kind, _dot, role = question.key.partition(".")
    return _(QUESTIONS[kind], sheet=question.about, what=_(COLUMNS[role]) if role else "")


def question_options(question: Question) -> list[tuple[str, str]]:
    return [(answer, shown or _(ANSWERS[answer])) for answer, shown in question.options]


def questions_report(questions: Sequence[Question]) -> b.Report:
    choices = [
        b.Choice(q.field, question_text(q), [("", _("Choose…")), *question_options(q)], "") for q in questions
    ]
    headline = b.Headline(_("No answer yet"), NO_VALUE, caption=_("Please answer the question below."))
    return b.Report(headline, [b.Controls([choice]) for choice in choices])


def answers_given(form: Form, fields: tuple[str, ...]) -> list[b.Block]:
    """A way back from a wrong answer."""
    buttons = [
        b.Button(_("Change the answer for {sheet}", sheet=field.partition("@")[2]), field, "")
        for field in form.starting_with(fields)
    ]
    return [b.Controls(buttons)]


def games_report(corrected: Corrected, form: Form) -> b.Report:
    games, skipped, notes = corrected.games, corrected.skipped, corrected.collection.notes

    def player(name: str, rating: float | None) -> str:
        return (name or NO_VALUE) + ("" if rating is None else f" ({number(rating)})")

    def table() -> b.Table:
        rows = [
            [
                str(game.date or NO_VALUE),
                player(game.first, game.first_rating),
                player(game.second, game.second_rating),
                score_pair(game.score),
                game.source,
            ]
            for game in games
        ]
        return b.Table(
            _("Games"),
            [_("Date"), _("White or sente"), _("Black or gote"), _("Result"), _("Where")],
            rows,
            "lllll",
        )

    def data() -> dict[str, object]:
        return {
            "games": list(map(game_data, games)),
            "skipped": skipped_data(skipped),
            "notes": notes_data(notes),
        }

    headline = b.Headline(_("Games"), str(len(games)), caption=count_line(len(games), skipped))
    if form.data_only:
        return b.Report(headline, [], data)
    return b.Report(
        headline, [table(), file_notes(notes, form), *skipped_blocks(skipped, corrected, form)], data
    )


def game_data(game: Game) -> dict[str, object]:
    data: dict[str, object] = {
        "first": game.first or None,
        "second": game.second or None,
        "first_rating": game.first_rating,
        "second_rating": game.second_rating,
        "score": game.score,
        "date": game.date and game.date.isoformat(),
        "source": game.source,
        "site": game.site or None,
    }
    if details := game.shogi:
        data["first_opening"], data["second_opening"] = details.openings
        data["first_rank"], data["second_rank"] = details.ranks
        data |= {"type": details.game_type, "handicap": details.handicap, "plies": details.plies}
    return data
