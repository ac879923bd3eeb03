"""The reference tables, worked out from the rules."""

from elo_core.present.i18n import _
from elo_core.present.reference import Column, Reference
from elo_core.systems.uschess import rules


def _k() -> Reference:
    lengths = (4, 6, 9)
    columns = [Column("rating", _("Rating")), Column("effective_games", _("Effective games"), ".1f")]
    columns += [Column(f"k_{games}", _("K, {games} games", games=games), ".1f") for games in lengths]
    rows = [
        [rating, round(effective, 2), *(round(rules.k_for(rating, effective, games), 2) for games in lengths)]
        for rating in range(400, 2500, 200)
        for effective in [rules.effective_games(rating)]
    ]
    return Reference(_("US Chess: K for an established player"), columns, rows)


def _bonus() -> Reference:
    threshold = rules.THRESHOLDS[max(rules.THRESHOLDS)]
    rows = [[games, round(rules.bonus_starts_at(games, threshold), 2)] for games in (3, 4, 5, 6, 7, 9)]
    columns = [
        Column("games", _("Games in the event")),
        Column("gain", _("A gain beyond this counts twice"), ".1f"),
    ]
    return Reference(_("US Chess: the bonus"), columns, rows)


TABLES = {"uschess-k": _k, "uschess-bonus": _bonus}
