"""All the games as one clean sheet, to correct and load again. Beside the originals, its rows take their place."""

from collections.abc import Callable
from datetime import UTC, datetime

from elo_core.analysis.records.corrections import Corrected
from elo_core.fields.question import Exports
from elo_core.formats.stamp import write_stamp
from elo_core.model.game import CHESS, SHOGI, Game, Skipped
from elo_core.present.i18n import _
from elo_core.present.sheets import SheetData, Value, csv_file, workbook_file
from elo_core.present.shogi_terms import label, rank_name, site_name
from elo_core.present.wording import sentence
from elo_core.tools.files.view import score_pair


def stamp_now(**more: object) -> str:
    """The time comes first, so that of two exports the later sorts last."""
    return write_stamp({"at": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}", **more})


def files(corrected: Corrected) -> Exports:
    records = corrected.records
    if not (records.games or any(record.game for record in records.skipped)):
        return {}
    return {
        "games.xlsx": lambda: workbook_file(games_sheet(corrected)),
        "games.csv": lambda: csv_file(games_sheet(corrected)),
    }


def games_sheet(corrected: Corrected) -> SheetData:
    unsettled = [record for record in corrected.records.skipped if record.game and record.code != "duplicate"]
    games = [*corrected.records.games, *(record.game for record in unsettled if record.game)]
    reasons = {id(record.game): record for record in unsettled}
    stamp, kinds = stamp_now(), {CHESS: _("Chess"), SHOGI: _("Shogi")}
    columns: dict[str, Callable[[Game], Value]] = {
        _("Date"): lambda game: game.date or (game.about.month and f"{game.about.month:%Y-%m}"),
        _("Time"): lambda game: game.time,
        _("Event"): lambda game: game.event,
        _("Round"): lambda game: game.round,
        _("White"): lambda game: game.first,
        _("Black"): lambda game: game.second,
        _("Result"): lambda game: _result(game, reasons.get(id(game))),
        **_for_both(
            _("White’s rating"),
            _("Black’s rating"),
            lambda game, at: game.sides[at].rating or game.sides[at].unread,
        ),
        **_for_both(_("White’s FIDE ID"), _("Black’s FIDE ID"), lambda game, at: game.sides[at].id),
        **_for_both(
            _("White’s rank"),
            _("Black’s rank"),
            lambda game, at: "" if (r := game.sides[at].rank) is None else rank_name(r),
        ),
        **_for_both(
            _("White’s opening"),
            _("Black’s opening"),
            lambda game, at: (key := game.sides[at].opening) and label(key),
        ),
        _("Game type"): lambda game: game.shogi and game.shogi.game_type and label(game.shogi.game_type),
        _("Handicap"): lambda game: game.shogi and game.shogi.handicap,
        _("Site"): lambda game: game.site and site_name(game.site),
        _("Chess or shogi"): lambda game: kinds.get(game.about.kind),
        _("Problem"): lambda game: sentence(reasons[id(game)]) if id(game) in reasons else None,
        _("Where"): lambda game: game.source,
        _("Record ID"): lambda game: game.moves if game.shogi else None,
        _("Game key"): corrected.keys.of,
        _("Exported"): lambda game: stamp,
    }
    needed = (_("Date"), _("White"), _("Black"), _("Result"))
    used = {title: value for title, value in columns.items() if title in needed or any(map(value, games))}
    return SheetData(_("Games"), list(used), [[value(game) for value in used.values()] for game in games])


def _for_both(
    first: str, second: str, value: Callable[[Game, int], Value]
) -> dict[str, Callable[[Game], Value]]:
    return {first: lambda game: value(game, 0), second: lambda game: value(game, 1)}


def _result(game: Game, reason: Skipped | None) -> str:
    return (
        score_pair(game.score)
        if reason is None
        else _("Left out")
        if reason.code == "left_out_by_user"
        else ""
    )
