"""The question, which takes any system's settings beside its own fields."""

from collections.abc import Container, Mapping
from datetime import date
from functools import partial

from elo_core.analysis.lists import movement
from elo_core.analysis.lists.held import Held
from elo_core.analysis.lists.linking import linked, merged
from elo_core.analysis.lists.ranking import RatingList, make_list
from elo_core.analysis.lists.system import SETTINGS
from elo_core.analysis.records.corrections import Corrected
from elo_core.analysis.records.identity import final_names
from elo_core.analysis.records.name_variants import likely_variants
from elo_core.fields.declared import Field
from elo_core.fields.kinds import DAY, Switch, Text
from elo_core.fields.question import Context, Exports, Unsettled
from elo_core.formats.doubt import Doubt
from elo_core.formats.findings import Understood
from elo_core.formats.loaded import LoadedFile
from elo_core.formats.tables.roster import Roster, from_ratings
from elo_core.formats.tables.split import Block
from elo_core.model.errors import InputError
from elo_core.model.game import Game
from elo_core.model.names import name_key
from elo_core.model.working import Note
from elo_core.present import blocks as b
from elo_core.present import sheets
from elo_core.present.i18n import N_, _, current_language, join_list
from elo_core.present.wording import sentence
from elo_core.present.working import NO_VALUE, notes_data
from elo_core.tools import Chosen
from elo_core.tools.files import doubts, view
from elo_core.tools.files.changes import made
from elo_core.tools.files.question import FilesQuestion
from elo_core.tools.files.sheet import games_sheet
from elo_core.tools.lists import entered, exports, merging, period, roster, settings, statement, table
from elo_core.tools.lists.roster import RosterField

REASONS_NAMED = 5
_SHOWN = N_("Find a player, or show movement")


class ListQuestion(FilesQuestion[RatingList]):
    summary = N_("Make a rating list from results files")
    examples = (
        "season.xlsx --system classic --k 24 --out list.html",
        "february.csv --roster january-list.csv --out february-list.csv",
        'open.trf --system fide --player "Tanaka, Ken"',
    )
    page = "list/"
    files_prompt = N_(
        "Drop results here: Excel, CSV, PGN, TRF or shogi records. Add a roster or your last list too, if you have one."
    )
    writes = ".xlsx, .csv, .html"

    roster: RosterField = RosterField()
    roster_sheet: Field[str | None] = Field(
        Text("NAME"),
        help=N_("which of several sheets is the roster; - for none"),
        key="roster",
        flag="--roster-sheet",
    )
    player: Field[str | None] = Field(
        Text("NAME"),
        help=N_("show this player's games, with the working"),
        key="view.player",
        flag="--player",
    )
    title: Field[str | None] = Field(
        Text(), N_("Title of the exported page"), placeholder=N_("Rating list"), fold=SETTINGS
    )
    find: Field[str | None] = Field(
        Text(),
        N_("Name"),
        key="view.find",
        flag=None,
        placeholder=N_("or part of it"),
        fold=_SHOWN,
    )

    since: Field[date | None] = Field(DAY, N_("Show the movement since"), fold=_SHOWN)
    hide_inactive: Field[bool] = Field(
        Switch({False: N_("Show"), True: N_("Hide")}),
        N_("Players with no games"),
        N_("hide players with no games, or none since --since"),
        default=False,
        fold=_SHOWN,
    )
    with_games: Field[bool] = Field(
        Switch(), help=N_("write the games, roster and settings as one .xlsx"), default=False
    )

    @property
    def chosen(self) -> Chosen:
        found: Chosen = vars(self)["chosen"]
        return found

    def more_files(self) -> list[LoadedFile]:
        return entered.as_file(self.entered)

    def answer(self, context: Context) -> RatingList:
        if context.is_page and not (context.sources or self.pasted or self.more_files()):
            error, caption = Unsettled("no_files"), _("Enter a game, or add files below.")
            error.report = b.Report(
                b.Headline(_("Players on the list"), NO_VALUE, caption=caption),
                [entered.entry(self.entered, [], [], context)],
            )
            raise error
        corrected = self.corrected(context)
        try:
            found = self._list(context)
        except Doubt as doubt:
            is_about_a_table = doubt.key.startswith("column.")
            tables = [*corrected.records.understood, *filter(None, [doubt.table])]
            raise doubts.unsettled(
                [doubt], self.reading(tables, context, folded=not is_about_a_table)
            ) from None
        if not corrected.records.games:
            raise self._failure(found, context)
        if not (name := self._chosen_player(found, context)):
            return self._as_shown(found, context)
        return found._replace(player=name, statement=self._list(context, (name,)).members[name].turns)

    def report(self, result: RatingList, context: Context) -> b.Report:
        corrected = self.corrected(context)
        if result.player:
            return b.Report(table.headline(result), statement.page(result, corrected, context))
        blocks: list[b.Block] = [table.plain_table(result.players)]
        if context.is_page:
            blocks = [
                self._entry(result, context),
                *merging.suggestions(self._variants(result, context)),
                *table.page_blocks(result, self.find or "", context),
            ]
        blocks += [
            *map(b.Paragraph, table.marks(result)),
            *view.account(result.rated, result.skipped, result.notes, corrected, context),
        ]
        if context.is_page:
            blocks += [
                entered.games_section(self.entered, corrected, list(result.members), context),
                self._roster_menu(context),
                *made(corrected, self.merge, self.fixes, context),
                *self.reading(
                    [
                        t
                        for t in (*corrected.records.understood, *result.understood)
                        if t.name != entered.FILE
                    ],
                    context,
                ),
            ]
        return b.Report(table.headline(result), blocks)

    def data(self, result: RatingList) -> dict[str, object]:
        return {
            "players": result.rows(),
            "rated": result.rated,
            "skipped": view.skipped_data(result.skipped),
            "notes": notes_data(result.notes),
            **({"statement": statement.data(result.statement)} if result.player else {}),
        }

    def exports(self, result: RatingList, context: Context) -> Exports:
        whole = self._list(context)
        title = self.title or roster.stamp_of(self._roster_blocks(context)).get("title", "")

        def page() -> bytes:
            is_small = result.rated <= exports.MOST_GAMES_WITH_STATEMENTS
            found = self._list(context, frozenset(result.members)) if is_small else whole
            return exports.page(self._as_shown(found, context), title or _("Rating list"), context.today)

        def club() -> bytes:
            assert whole.before
            start = exports.sheet(whole.before(date.min), {"role": "start", "title": title.replace(";", ",")})
            return sheets.workbook_file(games_sheet(self.corrected(context)), start)

        files = {
            "rating-list.xlsx": lambda: sheets.workbook_file(exports.sheet(whole)),
            "rating-list.csv": lambda: sheets.csv_file(exports.sheet(whole)),
            "rating-list.html": page,
        }
        if self.with_games or context.is_page:
            files = {**files, "club.xlsx": club} if context.is_page else {"club.xlsx": club}
        return files if whole.players else {}

    def _as_shown(self, found: RatingList, context: Context) -> RatingList:
        players, before, day = found.players, found.before, self.since
        if day and before:
            players = movement.since(
                players, context.remembered("before", (before, day), lambda: before(day)).players
            )
        return found._replace(players=movement.active(players) if self.hide_inactive else players)

    def _last_entered(self, corrected: Corrected) -> Game | None:
        own = [game for game in corrected.records.games if game.file == entered.FILE] if self.entered else []
        return max(own, key=lambda game: game.line or 0, default=None)

    def _entry(self, found: RatingList, context: Context) -> b.Block:
        last = self._last_entered(self.corrected(context))
        said = entered.changes(last, found.members) if last else []
        return entered.entry(self.entered, list(found.members), said, context)

    def _list(self, context: Context, watched: Container[str] = ()) -> RatingList:
        corrected = self.corrected(context)
        inputs = corrected, self.chosen, self.roster_sheet, context.today, watched, current_language()
        return context.remembered(
            "statements" if watched else "list", inputs, lambda: self._make(corrected, context, watched)
        )

    def _make(self, corrected: Corrected, context: Context, watched: Container[str]) -> RatingList:
        """With everything that was left out or noted on the way, from the files onwards."""
        records, answers, blocks = corrected.records, self.answers, self._roster_blocks(context)
        stamp = roster.stamp_of(blocks)
        name, system, notes = settings.continued(self.chosen, stamp, answers, is_page=context.is_page)

        def read_roster() -> tuple[Roster, list[Understood]]:
            if isinstance(self.roster, Mapping):
                return from_ratings(self.roster, whole=system.is_whole), []
            return roster.read(blocks, system, answers)

        start, tables = context.remembered(
            "roster", (blocks, name, system.roster_headings(), answers), read_roster
        )
        bad_rows, troubled = roster.troubles(start, system)
        players = merged(start.players, self.merge)
        chosen = period.Selection(linked(records.games, players))
        chosen.keep_one_pool(system, answers)
        held = Held.of(start.held, stamp)
        chosen.games, known = held.sift(chosen.games, answers)
        chosen.wait_for_roster(troubled)
        last = self._last_entered(corrected)  # the page shows what it did to both players
        found = make_list(
            chosen.games, system, context.today, players, watched or (last.names if last else ())
        )
        notes += [
            *found.notes,
            *(note for note in records.notes if not blocks or note.code != "sheet_is_roster"),
        ]
        if not (context.is_page or watched):
            notes += [Note("name_variant", {"one": a, "other": c}) for a, c in self._variants(found, context)]
        for old, into in final_names(self.merge).items():
            if into in found.members:
                found.members[into].aliases += (old,)
        left_out = linked(
            [r.game for r in records.skipped if r.game and r.code == "left_out_by_user"], players
        )

        found = found._replace(
            before=partial(
                movement.list_before,
                found._replace(system_name=name, held=partial(Held, *held)),
                chosen.games,
                players,
                context.today,
            ),
            skipped=[*bad_rows, *records.skipped, *chosen.skipped, *known, *found.skipped],
            notes=notes,
            system_name=name,
            held=partial(held.plus, [*chosen.games, *left_out], corrected.is_rescored),
            understood=tables,
        )
        period.check_starts(found, chosen.games, answers)
        return found

    def _roster_blocks(self, context: Context) -> list[Block]:
        records = self.corrected(context).records
        if self.roster is None:
            return roster.among(records, self.roster_sheet)
        read = partial(roster.given, self.roster, self.roster_sheet, self.answers)
        return [] if isinstance(self.roster, Mapping) else context.remembered("given roster", (), read)

    def _roster_menu(self, context: Context) -> b.Controls:
        *offered, _none = roster.options(self.corrected(context).records.rosters)
        used = next((block.sheet.name for block in self._roster_blocks(context)), roster.NO_ROSTER)
        options = [*offered, (roster.NO_ROSTER, _("No roster"))]
        return b.Controls([b.Choice("roster", _("Roster"), options, used)] if offered else [])

    def _failure(self, found: RatingList, context: Context) -> Unsettled:
        corrected = self.corrected(context)
        records = corrected.records
        reasons = [f"{record.source}: {sentence(record)}" for record in records.skipped[:REASONS_NAMED]]
        error = Unsettled(
            "no_games_read", reasons=" ".join([*reasons, *map(sentence, records.notes[:REASONS_NAMED])])
        )
        blocks = [
            *([self._entry(found, context)] if context.is_page else []),
            *view.account(0, records.skipped, records.notes, corrected, context),
            *made(corrected, self.merge, self.fixes, context),
        ]
        headline = b.Headline(_("No answer yet"), NO_VALUE, caption=_("No game could be read."))
        error.report = b.Report(headline, [*blocks, *self.reading(records.understood, context, folded=False)])
        return error

    def _variants(self, found: RatingList, context: Context) -> list[tuple[str, str]]:
        games, played = self.corrected(context).records.games, {p.name: p.games for p in found.players}
        return context.remembered("variants", played, lambda: likely_variants(played, games))

    def _chosen_player(self, found: RatingList, context: Context) -> str | None:
        if not self.player or self.player in found.members:
            return self.player
        alike = [name for name in found.members if name_key(name) == name_key(self.player)]
        if len(alike) != 1 and not context.is_page:
            names = join_list(alike or [player.name for player in found.players[:4]])
            raise InputError("no_such_player", field="player", value=self.player, names=names)
        return alike[0] if len(alike) == 1 else None
