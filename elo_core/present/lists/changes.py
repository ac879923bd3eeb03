"""The controls with which a secretary merges names, and takes back a merge or a correction."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from elo_core.analysis.corrections import PREFIX, Corrected
from elo_core.present import blocks as b
from elo_core.present.i18n import _
from elo_core.readers.collection import MERGE
from elo_core.readers.form import Form

MOST_SUGGESTED = 20
MOST_IN_MENU = 2000


def suggestions(variants: Sequence[tuple[str, str]]) -> list[b.Block]:
    rows: list[list[b.Cell]] = [
        [rarer, commoner, b.Button(_("Merge"), MERGE + rarer, commoner)]
        for rarer, commoner in variants[:MOST_SUGGESTED]
    ]
    title = _("The same person? ({count})", count=len(variants))
    table = b.Table(title, [_("Name"), _("May be"), _("Merge")], rows, "ll")
    return [b.Section("variants", title, [table])] if variants else []


def merge_menu(name: str, names: Collection[str]) -> b.Controls:
    # On a list too long for a menu, the names that sort nearest are the likeliest.
    ordered = sorted(names, key=str.casefold)
    start = max(0, ordered.index(name) - MOST_IN_MENU // 2)
    options = [(other, other) for other in ordered[start : start + MOST_IN_MENU] if other != name]
    return b.Controls(
        [b.Choice(MERGE + name, _("Merge this player into"), [("", _("Choose…")), *options], "")]
    )


def made(corrected: Corrected, form: Form) -> list[b.Block]:
    if not form.interactive:
        return []
    rows: list[list[b.Cell]] = [
        [f"{field.removeprefix(MERGE)} → {into}", b.Button(_("Undo"), field, "")]
        for field, into in form.starting_with(MERGE).items()
    ]
    fixes = form.starting_with(PREFIX)
    rows += [
        [f"{game.first} – {game.second}, {game.source}", b.Button(_("Undo"), field, "")]
        for game in corrected.changed
        if (field := corrected.field(game, "score")) in fixes
    ]
    title = _("Your merges and corrections ({count})", count=len(rows))
    return (
        [b.Section("changes", title, [b.Table(title, [_("What"), _("Undo")], rows)], folded=True)]
        if rows
        else []
    )
