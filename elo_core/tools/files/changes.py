"""The merges and corrections that the user has made, each with a way to take it back."""

from collections.abc import Mapping

from elo_core.analysis.records.corrections import PREFIX, Corrected
from elo_core.fields.question import Context
from elo_core.present import blocks as b
from elo_core.present.i18n import _
from elo_core.present.working import place_name

MERGE = "merge."


def _undo(what: str, field: str) -> b.Button:
    return b.Button(_("Undo"), field, "", label=f"{_('Undo')}: {what}")


def made(
    corrected: Corrected, merges: Mapping[str, str], fixes: Mapping[str, str], context: Context
) -> list[b.Block]:
    rows: list[list[b.Cell]] = [
        [f"{name} → {into}", _undo(f"{name} → {into}", MERGE + name)] for name, into in merges.items()
    ]
    for name in fixes:
        game = corrected.made.get(name)
        what = (
            f"{game.first} – {game.second}, {place_name(game.source)}"
            if game
            else _("A correction whose game is not in these files")
        )
        rows.append([what, _undo(what, PREFIX + name)])
    title = _("Your merges and corrections ({count})", count=len(rows))
    return (
        [
            b.Section(
                "changes",
                title,
                [b.Table(title, [_("What"), _("Undo")], rows)],
                folded=len(corrected.made) == len(fixes),
            )
        ]
        if rows and context.is_page
        else []
    )
