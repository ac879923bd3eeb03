"""The question, which takes any system's settings beside its own fields."""

from collections.abc import Container, Mapping
from typing import Any

from elo_core.analysis.lists.ranking import RatingList, make_list
from elo_core.analysis.lists.system import SETTINGS, System
from elo_core.analysis.records.name_variants import likely_variants
from elo_core.fields.declared import Field
from elo_core.fields.kinds import Text
from elo_core.fields.question import Context, Exports
from elo_core.formats.doubt import Doubt
from elo_core.model.errors import InputError
from elo_core.model.names import name_key
from elo_core.model.player import Player
from elo_core.model.working import Note
from elo_core.present import blocks as b
from elo_core.present import sheets
from elo_core.present.i18n import N_, _, join_list
from elo_core.present.working import notes_data
from elo_core.tools.files import view
from elo_core.tools.files.question import FilesQuestion
from elo_core.tools.lists import changes, exports, statement, table
from elo_core.tools.lists.roster import RosterField, players_of

NO_ROSTER = "-"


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
    roster_sheet: Field[str | None] = Field(Text(), key="roster", flag=None)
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
        fold=N_("Find a player"),
    )

    @property
    def system(self) -> System[Any]:
        found: System[Any] = vars(self)["system"]
        return found

    def answer(self, context: Context) -> RatingList:
        found = self._list(context)
        if not (name := self._chosen_player(found, context)):
            return found
        return found._replace(player=name, statement=self._list(context, (name,)).members[name].turns)

    def report(self, result: RatingList, context: Context) -> b.Report:
        corrected = self.corrected(context)
        if result.player:
            return b.Report(table.headline(result), statement.page(result, corrected, context))
        blocks: list[b.Block] = (
            [table.plain_table(result.players)]
            if not context.is_page
            else [
                *changes.suggestions(self._variants(result, context)),
                *table.page_blocks(result, self.find or "", context),
            ]
        )
        blocks += [
            *map(b.Paragraph, table.marks(result)),
            *view.account(result.rated, result.skipped, result.notes, corrected, context),
        ]
        if context.is_page:
            options = self._roster_options(context)
            blocks += [
                b.Controls(
                    [b.Choice("roster", _("Roster"), options, self.roster_sheet or "")] if options else []
                ),
                *changes.made(corrected, self.merge, self.fixes),
                view.answers_given(self.answers),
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
        def page() -> bytes:
            is_small = result.rated <= exports.MOST_GAMES_WITH_STATEMENTS
            found = self._list(context, frozenset(result.members)) if is_small else result
            return exports.page(found, self.title or _("Rating list"), context.today)

        files = {
            "rating-list.xlsx": lambda: sheets.workbook_file(exports.sheet(result)),
            "rating-list.csv": lambda: sheets.csv_file(exports.sheet(result)),
            "rating-list.html": page,
        }
        return files if result.players else {}

    def _list(self, context: Context, watched: Container[str] = ()) -> RatingList:
        """With everything that was left out or noted on the way, from the files onwards."""
        records, players = self.corrected(context).records, self._players(context)

        def make() -> RatingList:
            found = make_list(records.games, self.system, context.today, players, watched)
            notes = [*found.notes, *(n for n in records.notes if not players or n.code != "sheet_is_roster")]
            if not (context.is_page or watched):
                notes += [
                    Note("name_variant", {"one": a, "other": c}) for a, c in self._variants(found, context)
                ]
            return found._replace(skipped=[*records.skipped, *found.skipped], notes=notes)

        inputs = records, self.system, context.today, players, watched
        return context.remembered("statements" if watched else "list", inputs, make)

    def _variants(self, found: RatingList, context: Context) -> list[tuple[str, str]]:
        games, played = self.corrected(context).records.games, {p.name: p.games for p in found.players}
        return context.remembered("variants", played, lambda: likely_variants(played, games))

    def _roster_options(self, context: Context) -> list[tuple[str, str]]:
        offered = [(sheet.name, sheet.name) for sheet in self.corrected(context).records.rosters]
        return [*offered, (NO_ROSTER, _("No roster"))] if offered and context.is_page else []

    def _players(self, context: Context) -> list[Player]:
        options = self._roster_options(context)
        if options and self.roster_sheet not in dict(options):
            raise view.unsettled([Doubt("", "roster", "doubt_roster", options)], self.answers)
        among = (
            sheet for sheet in self.corrected(context).records.rosters if sheet.name == self.roster_sheet
        )
        source = next(among, None) if self.roster is None else self.roster
        inputs = id(source), type(self.system), self.merge, context.sources
        return context.remembered("roster", inputs, lambda: players_of(source, self.system, self.merge))

    def _chosen_player(self, found: RatingList, context: Context) -> str | None:
        members: Mapping[str, object] = found.members
        if not self.player or self.player in members:
            return self.player
        alike = [name for name in members if name_key(name) == name_key(self.player)]
        if len(alike) != 1 and not context.is_page:
            names = join_list(alike or [player.name for player in found.players[:4]])
            raise InputError("no_such_player", field="player", value=self.player, names=names)
        return alike[0] if len(alike) == 1 else None
