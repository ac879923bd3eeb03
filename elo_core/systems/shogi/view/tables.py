"""The shogi reference tables."""

from fractions import Fraction
from itertools import groupby

from elo_core.model.pairing import LOSS, WIN
from elo_core.present.i18n import N_, _
from elo_core.present.reference import Column, Entry, Reference
from elo_core.present.shogi_terms import HANDICAPS, rank_name
from elo_core.present.working import result_name
from elo_core.systems.shogi.rules import handicaps, ranks
from elo_core.systems.shogi.rules.rating import SPREAD, break_even, classic_change

# One player's rough guide from Club 24's ratings to a town club's ranks.
_TOWN_CLUB = {
    2500: N_("Amateur Meijin level"),
    2400: N_("National level"),
    2200: N_("Prefectural representative"),
    2000: N_("Top of a prefecture"),
    1800: N_("3-dan to 4-dan"),
    1600: N_("2-dan to 3-dan"),
    1500: N_("1-dan to 2-dan"),
    1300: N_("1-dan"),
    1100: N_("1-kyu"),
    1000: N_("2-kyu"),
    900: N_("3-kyu"),
}


def break_even_table() -> Reference:
    columns = [
        Column("opponent", _("Opponent, above or below you"), "+"),
        Column("win", result_name(WIN), "+"),
        Column("loss", result_name(LOSS), "+"),
        Column("record", _("Record that holds it")),
        Column("win_rate", _("Win rate")),
    ]
    rows: list[list[Entry]] = [
        [gap, classic_change(gap, WIN), classic_change(gap, LOSS), _record(break_even(gap)), break_even(gap)]
        for gap in (SPREAD, 200, 100, 0, -100, -200, -SPREAD)
    ]
    return Reference(_("The win rate that holds a shogi rating"), columns, rows)


def _record(rate: float) -> str:
    if rate in (0, 1):
        return _("in theory never loses") if rate else _("in theory never wins")
    wins, games = Fraction(rate).as_integer_ratio()
    return _("{wins}–{losses}", wins=wins, losses=games - wins)


def points_table() -> Reference:
    columns = [
        Column("from", _("Difference from")),
        Column("to", _("Difference to")),
        Column("higher_wins", _("Higher-rated wins")),
        Column("lower_wins", _("Lower-rated wins")),
    ]
    bands = [list(gaps) for _gain, gaps in groupby(range(SPREAD + 1), lambda gap: classic_change(gap, WIN))]
    rows = [
        [
            band[0],
            None if band is bands[-1] else band[-1],
            *(classic_change(g, WIN) for g in (-band[0], band[0])),
        ]
        for band in bands
    ]
    return Reference(_("Points that change hands in a shogi game"), columns, rows)


def rank_table() -> Reference:
    scales = {"club24": ranks.CLUB24, "dojo81": ranks.DOJO81, "lishogi": ranks.LISHOGI, "fesa": ranks.FESA}
    titles = (_("Shogi Club 24"), "81Dojo", "lishogi", "FESA")
    columns = [Column("rank", _("Rank")), *map(Column, scales, titles)]
    every_rank = sorted({rank for scale in scales.values() for rank in scale}, reverse=True)
    rows = [[rank_name(rank), *(scale.get(rank) for scale in scales.values())] for rank in every_rank]
    return Reference(_("The lowest rating of each rank"), columns, rows)


def town_club_table() -> Reference:
    columns = [
        Column("rating", "R点"),
        Column("club24", _("Shogi Club 24")),
        Column("town", _("At a town club")),
    ]
    rows: list[list[Entry]] = [
        [rating, rank_name(ranks.standing(rating).rank), _(text)] for rating, text in _TOWN_CLUB.items()
    ]
    return Reference(_("Club 24’s ranks beside a town club’s"), columns, rows)


def handicap_table() -> Reference:
    columns = [
        Column("handicap", _("Handicap")),
        Column("amaren", _("Amaren, 2002")),
        Column("mso", _("MSO, 2000")),
    ]
    rows = [
        [_(name), *(scale.get(key) for scale in handicaps.POINTS.values())] for key, name in HANDICAPS.items()
    ]
    return Reference(_("Handicaps in points"), columns, rows)


TABLES = {
    "shogi-break-even": break_even_table,
    "shogi-points": points_table,
    "shogi-ranks": rank_table,
    "shogi-town-club": town_club_table,
    "shogi-handicaps": handicap_table,
}
