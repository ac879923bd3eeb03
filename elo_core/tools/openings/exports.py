"""Ratings by opening as JSON and as sheets. The sheet of games can be loaded again."""

from collections.abc import Sequence

from elo_core.analysis.records.keys import Keys
from elo_core.analysis.report.groups import Group, Tally
from elo_core.analysis.report.openings import Pool
from elo_core.analysis.report.own_games import OwnGame
from elo_core.analysis.report.pools import chess_pool
from elo_core.fields.question import Exports
from elo_core.formats.chess_openings import FAMILIES, family_of
from elo_core.model.interval import Estimate
from elo_core.model.pairing import Rows
from elo_core.present import document, html
from elo_core.present.i18n import N_, _, _p
from elo_core.present.markup import tag
from elo_core.present.sheets import SheetData, Value, csv_file, workbook_file
from elo_core.present.shogi_terms import label, rank_name, site_name
from elo_core.present.working import result_name
from elo_core.tools.files.sheet import stamp_now
from elo_core.tools.openings import terms, view
from elo_core.tools.openings.terms import SPLIT_TITLES

_COLOURS = {"sente": N_("Sente"), "gote": N_("Gote"), "white": N_("White"), "black": N_("Black")}


def files(pools: Sequence[Pool], left_out: Sequence[OwnGame], keys: Keys, start: int | None) -> Exports:
    def games() -> SheetData:
        return _games(
            [game for pool in pools for game in pool.overall.games], left_out, keys, stamp_now(start=start)
        )

    return {
        "openings.xlsx": lambda: workbook_file(_summary(pools), games()),
        "opening-games.csv": lambda: csv_file(games()),
        "report.html": lambda: _page(pools),
    }


def _page(pools: Sequence[Pool]) -> bytes:
    parts = []
    for pool in pools:
        head = view.headline(pool)
        parts += [
            tag("h2", f"{head.label}: {head.value}"),
            tag("p", head.caption),
            *map(html.draw, view.pool_blocks(pool)),
        ]
    return document.page(_("Ratings by opening"), *parts)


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
        "scale": pool.scale,
        "band": pool.band and list(pool.band),
        "start": pool.start,
        "findings": [
            {
                "split": f.split,
                "key": f.group.key,
                "games": f.group.tally.games,
                "cost": round(f.cost, 1),
                "text": terms.finding_text(f),
            }
            for f in pool.findings
        ],
        "history": [_point(game) for game, _level in pool.history],
        "peak": pool.peak and _point(pool.peak),
        "overall": _group_data(pool.overall),
        **{f"by_{split}": list(map(_group_data, groups)) for split, groups in pool.splits.items()},
        "grid": [{"opening": a, "opponent_opening": c, **_tally_data(t)} for (a, c), t in pool.grid.items()],
    }


def _point(own: OwnGame) -> dict[str, object]:
    return {"date": own.game.date and str(own.game.date), "rating": own.own.rating, "rank": own.own.rank}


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
        "tested": group.tested,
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
            terms.pool_name(pool),
            _(SPLIT_TITLES[split]),
            terms.label(split, group.key),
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
    columns += [
        _("Game type"),
        _("Result"),
        _("Record ID"),
        _("Where"),
        _("Chess or shogi"),
        _("Pool key"),
        _("Ending key"),
    ]
    columns += [
        _("My strategy keys"),
        _("Opponent’s strategy keys"),
        _("My castle keys"),
        _("Opponent’s castle keys"),
    ]
    columns += [_("Game key"), _("Exported")]
    results = [
        *((game, result_name(game.score)) for game in games),
        *((game, _("Left out")) for game in left_out),
    ]
    return SheetData(
        _("Games"), columns, [[*_game_row(own, result), keys.of(own.game), stamp] for own, result in results]
    )


def _game_row(own: OwnGame, result: str) -> list[Value]:
    game, sides = own.game, (own.own, own.opponent)
    if own.details:
        openings = [
            key and label(key) for key in (own.own.opening, own.opponent.opening, own.details.game_type)
        ]
    else:  # in English, as PGN has them
        openings = [FAMILIES[key].title if (key := family_of(game)) in FAMILIES else key, None, None]
    return [
        game.date,
        game.time,
        game.site and site_name(game.site),
        own.colour and _(_COLOURS[own.colour]),
        *(side.name for side in sides),
        *(side.rating for side in sides),
        *("" if side.rank is None else rank_name(side.rank) for side in sides),
        *openings,
        result,
        own.details and game.moves,
        game.source,
        _("Shogi") if own.details else _("Chess"),
        "" if own.details else chess_pool(game).partition(":")[2],
        game.ending,
        *(
            ", ".join(keys)
            for keys in (*(side.strategies for side in sides), *(side.castles for side in sides))
        ),
    ]
