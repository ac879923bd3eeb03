"""Ratings by opening as JSON and as sheets. The sheet of games can be loaded again."""

from collections.abc import Sequence

from elo_core.analysis.records.keys import Keys
from elo_core.analysis.report.openings import Group, Pool, Tally
from elo_core.analysis.report.own_games import OwnGame
from elo_core.fields.question import Exports
from elo_core.model.interval import Estimate
from elo_core.model.pairing import Rows
from elo_core.present.i18n import _, _p
from elo_core.present.sheets import SheetData, Value, csv_file, workbook_file
from elo_core.present.shogi_terms import label, rank_name, site_name
from elo_core.present.working import result_name
from elo_core.tools.files.sheet import stamp_now
from elo_core.tools.openings.view import SPLIT_TITLES


def files(pools: Sequence[Pool], left_out: Sequence[OwnGame], keys: Keys, start: int | None) -> Exports:
    def games() -> SheetData:
        return _games(
            [game for pool in pools for game in pool.overall.games], left_out, keys, stamp_now(start=start)
        )

    return {
        "openings.xlsx": lambda: workbook_file(_summary(pools), games()),
        "opening-games.csv": lambda: csv_file(games()),
    }


def rows(pools: Sequence[Pool]) -> Rows:
    return [
        {"site": pool.site or None, "split": split, "key": group.key, **_tally_data(group.tally)}
        | {"win_rate": group.tally.win_rate.value, "running": group.running}
        | {"performance": group.performance and group.performance.value}
        for pool in pools
        for split, groups in pool.splits.items()
        for group in groups
    ]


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
    return {
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "win_rate": _estimate_data(tally.win_rate),
    }


def _estimate_data(estimate: Estimate | None) -> dict[str, float] | None:
    return estimate and {"value": estimate.value, "low": estimate.low, "high": estimate.high}


def _group_data(group: Group) -> dict[str, object]:
    return {
        "key": group.key,
        **_tally_data(group.tally),
        "performance": _estimate_data(group.performance),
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
            *(group.tally.games, group.tally.wins, group.tally.draws, group.tally.losses),
            *(round(value, 3) for value in group.tally.win_rate),
            *(group.performance or (None, None, None)),
            group.running,
        ]
        for pool in pools
        for split, groups in pool.splits.items()
        for group in groups
    ]
    return SheetData(_("Summary"), columns, rows)


def _games(games: Sequence[OwnGame], left_out: Sequence[OwnGame], keys: Keys, stamp: str) -> SheetData:
    columns = [_("Date"), _("Time"), _("Site"), _("Side"), _("Player"), _("Opponent"), _("My rating")]
    columns += [
        _("Opponent’s rating"),
        _("My rank"),
        _("Opponent’s rank"),
        _("My opening"),
        _("Opponent’s opening"),
    ]
    columns += [_("Game type"), _("Result"), _("Record ID"), _("Where"), _("Game key"), _("Exported")]
    results = [
        *((game, result_name(game.score)) for game in games),
        *((game, _("Left out")) for game in left_out),
    ]
    return SheetData(
        _("Games"), columns, [[*_game_row(own, result), keys.of(own.game), stamp] for own, result in results]
    )


def _game_row(own: OwnGame, result: str) -> list[Value]:
    game, sides = own.game, (own.own, own.opponent)
    return [
        game.date,
        game.time,
        game.site and site_name(game.site),
        label(("sente", "gote")[own.side]) if game.about.sides_known else "",
        *(side.name for side in sides),
        *(side.rating for side in sides),
        *("" if side.rank is None else rank_name(side.rank) for side in sides),
        *(key and label(key) for key in (own.own.opening, own.opponent.opening, own.details.game_type)),
        result,
        game.moves,
        game.source,
    ]
