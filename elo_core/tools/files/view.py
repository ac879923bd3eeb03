"""What was read from files: the count, the questions still open, and what was left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elo_core.analysis.records.corrections import LEAVE_OUT, Corrected
from elo_core.fields.question import Context, Unsettled
from elo_core.formats.doubt import Doubt
from elo_core.model.game import Game, Side, Skipped
from elo_core.model.working import Note
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _, number
from elo_core.present.wording import SENTENCES, sentence
from elo_core.present.working import NO_VALUE, result_name

_COLUMNS = {
    "first": N_("the first player (White or sente)"),
    "second": N_("the second player (Black or gote)"),
    "player": N_("the player"),
    "opponent": N_("the opponent"),
    "result": N_("the result"),
    "date": N_("the date"),
}
_ANSWERS = {"white": N_("White’s"), "player": N_("The player’s")}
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
    def of(cls, count: int, context: Context, name: str, size: int = PAGE_SIZE) -> Page:
        if not context.is_page or count <= size:
            return cls(slice(0, count), b.Controls([]))
        field, wanted = f"view.{name}", context.view.get(name, "")[:9]
        start = min(int(wanted) if wanted.isdecimal() else 0, (count - 1) // size) * size
        last = min(count, start + size)
        buttons = [
            b.Button(_("Previous"), field, str(start // size - 1), enabled=start > 0),
            b.Button(_("Next"), field, str(start // size + 1), enabled=last < count),
        ]
        position = _("{first}–{last} of {count}", first=start + 1, last=last, count=count)
        return cls(slice(start, last), b.Controls([*buttons, position]))


def account(
    used: int, skipped: Sequence[Skipped], notes: Sequence[Note], corrected: Corrected, context: Context
) -> list[b.Block]:
    """How many records were used, the notes, and what was left out."""
    count = _(
        "{read} read = {used} used + {left} left out", read=used + len(skipped), used=used, left=len(skipped)
    )
    shown = notes[:MOST_NOTES] if context.is_page else notes
    more = [_("And {count} more.", count=len(notes) - len(shown))] if len(shown) < len(notes) else []
    left_out = _skipped_blocks(skipped, corrected, context, folded=bool(used))
    return [b.Paragraph(count), b.Notes([*map(sentence, shown), *more]), *left_out]


def _skipped_blocks(
    skipped: Sequence[Skipped], corrected: Corrected, context: Context, *, folded: bool
) -> list[b.Block]:
    if not skipped:
        return []
    skipped = sorted(skipped, key=lambda record: record.code in _ROUTINE)
    page = Page.of(len(skipped), context, "skipped")
    rows: list[list[b.Cell]] = [[_where(record), sentence(record)] for record in skipped[page.part]]
    columns = [_("Where"), _("Why")]
    if context.is_page and any(record.game for record in skipped[page.part]):
        columns.append(_("Set the result"))
        for row, record in zip(rows, skipped[page.part], strict=True):
            row.append(result_choice(record.game, corrected, known=False) if record.game else "")
    reasons = Counter(record.code for record in skipped).most_common()
    summary = b.Notes(
        [f"{count} × {_(SENTENCES[code], value='…', number='…', other='…')}" for code, count in reasons]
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
    return [{"source": record.source, "reason": sentence(record), "code": record.code} for record in skipped]


def unsettled(doubts: Sequence[Doubt], answers: Mapping[str, str]) -> Unsettled:
    """A page asks with menus. Elsewhere, the message names the option that settles the first doubt."""
    menus = [
        b.Choice(doubt.field, _doubt_text(doubt), [("", _("Choose…")), *_doubt_options(doubt)], "")
        for doubt in doubts
    ]
    kind, _dot, role = doubts[0].key.partition(".")
    option = f"--{kind.replace('_', '-')} {role}{'=' if role else ''}"
    options = "; ".join(f"{option}{answer} ({shown})" for answer, shown in _doubt_options(doubts[0]))
    error = Unsettled("question", question=_doubt_text(doubts[0]), options=options)
    headline = b.Headline(_("No answer yet"), NO_VALUE, caption=_("Please answer the question below."))
    error.report = b.Report(headline, [*(b.Controls([menu]) for menu in menus), answers_given(answers)])
    return error


def _doubt_text(doubt: Doubt) -> str:
    return _(SENTENCES[doubt.code], sheet=doubt.about, what=_(_COLUMNS.get(doubt.key.partition(".")[2], "")))


def _doubt_options(doubt: Doubt) -> list[tuple[str, str]]:
    return [(answer, shown or _(_ANSWERS[answer])) for answer, shown in doubt.options]


def answers_given(answers: Mapping[str, str]) -> b.Controls:
    """A way back from a wrong answer."""
    return b.Controls(
        [
            b.Button(_("Change the answer for {sheet}", sheet=key.partition("@")[2]), key, "")
            for key in answers
        ]
    )


def games_report(corrected: Corrected, context: Context) -> b.Report:
    def player(side: Side) -> str:
        return (side.name or NO_VALUE) + ("" if side.rating is None else f" ({number(side.rating)})")

    games, skipped, notes = corrected.records.games, corrected.records.skipped, corrected.records.notes
    rows = [
        [str(game.date or NO_VALUE), *map(player, game.sides), score_pair(game.score), game.source]
        for game in games
    ]
    columns = [_("Date"), _("White or sente"), _("Black or gote"), _("Result"), _("Where")]
    blocks = [
        b.Table(_("Games"), columns, rows, "lllll"),
        *account(len(games), skipped, notes, corrected, context),
    ]
    return b.Report(b.Headline(_("Games"), str(len(games))), blocks)
