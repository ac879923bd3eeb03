"""Ratings by opening as JSON and as sheets. The sheet of games can be loaded again."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from elo_core.analysis.openings import Group, Pool, Tally
from elo_core.analysis.own_games import OwnGame
from elo_core.present.i18n import _, _p
from elo_core.present.sheets import SheetData, Value, csv_file, workbook_file
from elo_core.present.shogi.names import label, rank_name, site_name
from elo_core.present.shogi.openings import SPLIT_TITLES
from elo_core.present.working import result_name


def files(pools: Sequence[Pool]) -> dict[str, Callable[[], bytes]]:
    return {
        "openings.xlsx": lambda: workbook_file(_summary(pools), _games(pools)),
        "opening-games.csv": lambda: csv_file(_games(pools)),
    }


def pool_data(pool: Pool) -> dict[str, object]:
    return {
        "site": pool.site or None,
        "players": pool.players,
        "rated": pool.rated,
        "start": pool.start,
        "overall": _group_data(pool.overall),
        **{f"by_{split}": list(map(_group_data, groups)) for split, groups in pool.splits.items()},
        "grid": [{"opening": a, "opponent_opening": c, **_tally_data(t)} for (a, c), t in pool.grid.items()],
    }


def _tally_data(tally: Tally) -> dict[str, object]:
    return {**tally._asdict(), "win_rate": tally.win_rate._asdict()}


def _group_data(group: Group) -> dict[str, object]:
    return {
        "key": group.key,
        **_tally_data(group.tally),
        "performance": group.performance and group.performance._asdict(),
        "running": group.running,
        "verdict": group.verdict,
        "by_rank": {gap: _tally_data(tally) for gap, tally in group.by_rank.items()},
    }


def _summary(pools: Sequence[Pool]) -> SheetData:
    low, high = _("Range from"), _("Range to")
    columns = [
        _("Pool"),
        _("Split by"),
        _("Group"),
        _p("count", "Games"),
        _("Wins"),
        _("Draws"),
        _("Losses"),
    ]
    columns += [_("Win rate"), low, high, _("Performance"), low, high, _("Running R点")]
    rows: list[list[Value]] = [
        [
            site_name(pool.site),
            _(SPLIT_TITLES[split]),
            label(group.key),
            *group.tally[:4],
            *(round(value, 3) for value in group.tally.win_rate),
            *(group.performance or (None, None, None)),
            group.running,
        ]
        for pool in pools
        for split, groups in pool.splits.items()
        for group in groups
    ]
    return SheetData(_("Summary"), columns, rows)


def _games(pools: Sequence[Pool]) -> SheetData:
    columns = [_("Date"), _("Time"), _("Site"), _("Side"), _("Player"), _("Opponent"), _("My rating")]
    columns += [
        _("Opponent’s rating"),
        _("My rank"),
        _("Opponent’s rank"),
        _("My opening"),
        _("Opponent’s opening"),
    ]
    columns += [_("Game type"), _("Result"), _("Record ID"), _("Where")]
    return SheetData(_("Games"), columns, [_game_row(game) for pool in pools for game in pool.overall.games])


def _game_row(own: OwnGame) -> list[Value]:
    game = own.game
    return [
        game.date,
        game.time,
        game.site and site_name(game.site),
        label(("sente", "gote")[own.side]) if own.details.sides_known else "",
        *own.names,
        *own.ratings,
        *("" if rank is None else rank_name(rank) for rank in own.ranks),
        *(key and label(key) for key in (*own.openings, own.details.game_type)),
        result_name(own.score),
        game.moves,
        game.source,
    ]
