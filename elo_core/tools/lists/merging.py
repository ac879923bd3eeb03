"""The controls with which a secretary merges names."""

from collections.abc import Collection, Sequence

from elo_core.present import blocks as b
from elo_core.present.i18n import _
from elo_core.tools.files.changes import MERGE

MOST_SUGGESTED = 20
MOST_IN_MENU = 2000


def suggestions(variants: Sequence[tuple[str, str]]) -> list[b.Block]:
    rows: list[list[b.Cell]] = [
        [
            rarer,
            commoner,
            b.Button(_("Merge"), MERGE + rarer, commoner, label=f"{_('Merge')}: {rarer} → {commoner}"),
        ]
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
        [b.Choice(MERGE + name, _("Merge this player into"), [("", _("Choose…")), *options], "", _("Merge"))]
    )
