"""The merges and corrections that the user has made, each with a way to take it back."""

from collections.abc import Mapping

from elo_core.analysis.records.corrections import PREFIX, Corrected
from elo_core.fields.question import Context
from elo_core.present import blocks as b
from elo_core.present.i18n import _

MERGE = "merge."


def made(
    corrected: Corrected, merges: Mapping[str, str], fixes: Mapping[str, str], context: Context
) -> list[b.Block]:
    rows: list[list[b.Cell]] = [
        [f"{name} → {into}", b.Button(_("Undo"), MERGE + name, "")] for name, into in merges.items()
    ]
    for name in fixes:
        game = corrected.made.get(name)
        what = (
            f"{game.first} – {game.second}, {game.source}"
            if game
            else _("A correction whose game is not in these files")
        )
        rows.append([what, b.Button(_("Undo"), PREFIX + name, "")])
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
