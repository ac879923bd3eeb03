"""What was read from files: the count, the notes, and what was left out."""

from collections import Counter
from collections.abc import Sequence

from elo_core.analysis.records.corrections import LEAVE_OUT, Corrected
from elo_core.fields.question import Context
from elo_core.formats.doubt import field_for
from elo_core.model.game import Game, Side, Skipped
from elo_core.model.working import Note
from elo_core.present import blocks as b
from elo_core.present.i18n import _, number
from elo_core.present.wording import SENTENCES, sentence
from elo_core.present.working import NO_VALUE, place_name, result_name
from elo_core.tools.files.paging import Page

MOST_NOTES = 20
# Reasons that call for nothing from the user. Any other comes first, and unfolds the list.
ROUTINE = frozenset(
    "bye forfeit round_bye round_forfeit round_not_rated duplicate both_unrated gap first_zero "
    "not_own left_out_by_user other_side held other_game other_site not_a_game_row variant to_play own_page".split()
)


def is_worth_saying(record: Skipped) -> bool:
    """Whether it is a game between two players that no list has counted."""
    return len(record.players) == 2 and record.code not in (
        "duplicate",
        "other_side",
        "held",
        "bye",
        "to_play",
        "other_game",
        "other_site",
    )


def account(
    used: int, skipped: Sequence[Skipped], notes: Sequence[Note], corrected: Corrected, context: Context
) -> list[b.Block]:
    """How many records were used, the notes, and what was left out."""
    count = _(
        "{read} read = {used} used + {left} left out", read=used + len(skipped), used=used, left=len(skipped)
    )
    shown = notes[:MOST_NOTES] if context.is_page else notes
    more = [_("And {count} more.", count=len(notes) - len(shown))] if len(shown) < len(notes) else []
    left_out = skipped_blocks(skipped, corrected, context, folded=bool(used))
    return [b.Paragraph(count), b.Notes([*map(sentence, shown), *more]), *left_out]


def skipped_blocks(
    skipped: Sequence[Skipped], corrected: Corrected, context: Context, *, folded: bool
) -> list[b.Block]:
    if not skipped:
        return []
    skipped = sorted(skipped, key=lambda record: record.code in ROUTINE)
    page = Page.of(len(skipped), context, "skipped")
    rows: list[list[b.Cell]] = [[_where(record), sentence(record)] for record in skipped[page.part]]
    columns = [_("Where"), _("Why")]
    if context.is_page and any(record.game or record.code == "hidden_sheet" for record in skipped[page.part]):
        columns.append(_("Set the result"))
        for row, record in zip(rows, skipped[page.part], strict=True):
            row.append(_remedy(record, corrected))
    reasons = Counter(record.code for record in skipped).most_common()
    summary = b.Notes(
        [
            f"{count} × {_(SENTENCES[code], value='…', number='…', other='…', name='…')}"
            for code, count in reasons
        ]
    )
    table = b.Table(_("Left out"), columns, rows, "lll")
    blocks: list[b.Block] = [*([summary] if len(skipped) > 10 else []), table, page.controls]
    folded = folded and skipped[0].code in ROUTINE
    return [b.Section("skipped", _("Left out ({count})", count=len(skipped)), blocks, folded)]


def _where(record: Skipped) -> b.Cell:
    where = place_name(record.source)
    return b.Detailed(where, " – ".join(record.players)) if any(record.players) else where


def _remedy(record: Skipped, corrected: Corrected) -> b.Cell:
    if record.code == "hidden_sheet":
        return b.Button(_("Use it"), field_for(record.source, "settle.hidden"), "use")
    return result_choice(record.game, corrected, known=False) if record.game else ""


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
    label += f" ({place_name(game.source)})"
    value = number(game.score) if known else LEAVE_OUT
    return b.Choice(corrected.field(game, "score"), label, [*options, (LEAVE_OUT, _("Leave out"))], value)


def score_pair(score: float) -> str:
    return "½–½" if score == 0.5 else f"{score:g}–{1 - score:g}"


def skipped_data(skipped: Sequence[Skipped]) -> list[dict[str, object]]:
    return [{"source": record.source, "reason": sentence(record), "code": record.code} for record in skipped]


def games_table(games: Sequence[Game]) -> b.Table:
    def player(side: Side) -> str:
        return (side.name or NO_VALUE) + ("" if side.rating is None else f" ({number(side.rating)})")

    rows = [
        [str(game.date or NO_VALUE), *map(player, game.sides), score_pair(game.score), game.source]
        for game in games
    ]
    columns = [_("Date"), _("White or sente"), _("Black or gote"), _("Result"), _("Where")]
    return b.Table(_("Games"), columns, rows, "lllll")
