"""The question, and how its answer is put together."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from elo_core.analysis.report.openings import Pool, ShogiRules, analyse
from elo_core.analysis.report.own_games import find_own_games, frequent_names
from elo_core.fields.declared import Field
from elo_core.fields.kinds import RATING_FROM_ZERO, Kind
from elo_core.fields.question import Context, Exports
from elo_core.formats.stamp import read_stamp
from elo_core.model.errors import InputError
from elo_core.model.game import Game, Skipped
from elo_core.model.pairing import Rows
from elo_core.model.working import Note, Step
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _, join_list
from elo_core.present.working import NO_VALUE, notes_data
from elo_core.systems.shogi.rules.ranks import centre
from elo_core.systems.shogi.rules.rating import classic_change
from elo_core.tools.files.changes import made
from elo_core.tools.files.question import FilesQuestion, pasted_field
from elo_core.tools.files.view import account, skipped_data
from elo_core.tools.openings import exports, games, terms, view

NAMES_OFFERED = 4
_ABOUT_YOU = N_("Your name and starting rating")


class Openings(NamedTuple):
    pools: Sequence[Pool]
    skipped: Sequence[Skipped]
    notes: Sequence[Note]
    steps: Sequence[Step] = ()

    def rows(self) -> Rows:
        return exports.rows(self.pools)

    def __repr__(self) -> str:
        return f"<Openings: {sum(pool.overall.tally.games for pool in self.pools)} games, {len(self.pools)} pools>"


class Names(Kind[Iterable[str]]):
    metavar = "NAME"

    def read(self, value: Any) -> tuple[str, ...]:
        return (value,) if isinstance(value, str) else tuple(map(str, value))

    def write(self, value: Any) -> str:
        return ", ".join(value)


class OpeningsQuestion(FilesQuestion[Openings], kw_only=True):
    summary = N_("Find what to work on, from your chess or shogi games")
    examples = (
        "kifu/",
        "lichess.pgn --out report.html",
        "kifu/ --player name --player other_name --out openings.xlsx",
    )
    page = "shogi/openings/"
    files_prompt = N_("Drop a folder of KIF, KI2 or CSA records here, or a ZIP file or a workbook.")
    writes = ".xlsx, .csv, .html"

    pasted: Field[str | None] = pasted_field(
        N_("Whole records, or a row for each game: opening, opponent’s rating, result"),
        N_("Fourth File Rook, 1620, win\nStatic Rook, 1580, loss"),
    )
    players: Field[Iterable[str]] = Field(
        Names(),
        N_("Your names"),
        N_("your name; repeat it for aliases"),
        default=(),
        key="player",
        repeats=True,
        placeholder=N_("automatic"),
        hint=N_("Separate aliases with commas"),
        fold=_ABOUT_YOU,
    )
    start: Field[int | None] = Field(
        RATING_FROM_ZERO,
        N_("Starting rating"),
        N_("where the running R点 starts"),
        placeholder=N_("automatic"),
        hint=N_("If empty, your rating in the earliest game"),
        fold=_ABOUT_YOU,
    )

    def answer(self, context: Context) -> Openings:
        records = self.corrected(context).records
        own, skipped = find_own_games(records.games, self.players)
        if not own and not context.is_page and _has_other_names(skipped):
            known = join_list([name for name, _count in frequent_names(records.games)[:NAMES_OFFERED]])
            raise InputError(
                "no_such_player" if self.players else "which_player",
                field="players",
                value=join_list(self.players),
                names=known,
            )
        return Openings(
            analyse(own, self._start(records.games), ShogiRules(classic_change, centre)),
            [*records.skipped, *skipped],
            records.notes,
        )

    def report(self, result: Openings, context: Context) -> b.Report:
        corrected, pools = self.corrected(context), result.pools
        blocks: list[b.Block] = []
        if not pools:
            headline = b.Headline(_("No answer yet"), NO_VALUE, caption=_("None of your games was found."))
        elif context.is_page:
            # One pool at a time, because their figures are on different scales.
            keyed = {f"={pool.site}{pool.band or ''}": pool for pool in pools}
            key = context.view["site"] if context.view.get("site") in keyed else next(iter(keyed))
            sites = [(each, f"{terms.pool_name(p)} ({p.overall.tally.games})") for each, p in keyed.items()]
            headline = view.headline(pool := keyed[key])
            if len(pools) > 1:
                blocks.append(b.Controls([b.Choice("view.site", _("Site"), sites, key)]))
            *shown, notes = view.pool_blocks(pool, context.view.get("split", ""))
            blocks += [*shown, games.section(pool, corrected, context), notes]
        else:
            headline, blocks = view.headline(pools[0]), view.pool_blocks(pools[0])
            for pool in pools[1:]:
                head = view.headline(pool)
                blocks += [
                    b.Paragraph(f"== {head.label}: {head.value}. {head.caption}"),
                    *view.pool_blocks(pool),
                ]
        if _has_other_names(result.skipped):
            blocks.append(_other_names(corrected.records.games, pools))
        used = sum(pool.overall.tally.games for pool in pools)
        blocks += [
            *account(used, result.skipped, result.notes, corrected, context),
            *made(corrected, self.merge, self.fixes, context),
            *self.reading(corrected.records.understood, context),
        ]
        return b.Report(headline, blocks)

    def data(self, result: Openings) -> dict[str, object]:
        pools = list(map(exports.pool_data, result.pools))
        return {"pools": pools, "skipped": skipped_data(result.skipped), "notes": notes_data(result.notes)}

    def exports(self, result: Openings, context: Context) -> Exports:
        corrected = self.corrected(context)
        unwanted = [
            record.game for record in result.skipped if record.game and record.code == "left_out_by_user"
        ]
        left_out, _others = find_own_games(unwanted, [name for pool in result.pools for name in pool.players])
        return (
            exports.files(result.pools, left_out, corrected.keys, self._start(corrected.records.games))
            if result.pools
            else {}
        )

    def _start(self, played: Sequence[Game]) -> int | None:
        """The one typed now, or else the one that the newest export was made with."""
        stamp, file = max(((game.about.exported, game.file) for game in played), default=("", ""))
        return (
            OpeningsQuestion.start.read(read_stamp(stamp, file).get("start"))
            if self.start is None
            else self.start
        )


class ChessReport(OpeningsQuestion, kw_only=True):
    """The same report, on a page of its own."""

    page = "openings/"
    files_prompt = N_("Drop your games here: PGN from Lichess, Chess.com or over the board.")

    pasted: Field[str | None] = pasted_field("PGN", '[Event "…"]')
    players: Field[Iterable[str]] = OpeningsQuestion.players.holding(Names(), fold=N_("Your names"))
    start: Field[int | None] = Field(RATING_FROM_ZERO)


def _has_other_names(skipped: Sequence[Skipped]) -> bool:
    return any(record.code in ("not_own", "owner_unknown") for record in skipped)


def _other_names(played: Sequence[Game], pools: Sequence[Pool]) -> b.Controls:
    """Offers the commonest names in the games that were not counted as the user's."""
    own = [name for pool in pools for name in pool.players]
    others = frequent_names(game for game in played if game.first not in own and game.second not in own)
    buttons = [
        b.Button(f"{name} ({count})", "player", ", ".join(dict.fromkeys([*own, name])))
        for name, count in others[:NAMES_OFFERED]
    ]
    return b.Controls([_("Is one of these you?"), *buttons])
