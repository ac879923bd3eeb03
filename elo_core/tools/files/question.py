"""The fields and the reading that every question about files shares."""

from collections.abc import Sequence
from typing import Any

from elo_core.analysis.records.collection import Records, arrange, read_files
from elo_core.analysis.records.corrections import LEAVE_OUT, Changes, Corrected
from elo_core.fields.declared import Field
from elo_core.fields.keyed import Keyed, PerFile
from elo_core.fields.kinds import Kind, OneOf, Text
from elo_core.fields.question import Context, Exports, Question
from elo_core.formats.decoding import Encoding
from elo_core.formats.doubt import ANSWER_KEYS
from elo_core.formats.findings import Understood
from elo_core.formats.loaded import LoadedFile
from elo_core.formats.loader import Loader
from elo_core.formats.shogi import words
from elo_core.model.errors import InputError
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _
from elo_core.present.working import notes_data
from elo_core.tools.files import doubts, sheet, understood, view

PASTE = N_("Type or paste games")


def pasted_field(label: str, example: str) -> Field[str | None]:
    return Field(Text(control="lines"), label, flag=None, placeholder=example, fold=PASTE)


class NewResult(Kind[str]):
    metavar = "PLACE=RESULT"

    def read(self, value: object) -> str:
        from elo_core.formats.tables.cells import Scored, read_result

        if isinstance(result := read_result(str(value)), Scored):
            return f"{result.score:g}"
        return OneOf(dict.fromkeys(("1-0", "1/2", "0-1", LEAVE_OUT), "")).read(value)


class FilesQuestion[R](Question[R], kw_only=True):
    pasted: Field[str | None] = pasted_field(
        N_("PGN, TRF, or cells copied from a spreadsheet"), N_("White, Black, Result\nAnna, Ben, 1-0")
    )
    date_order: PerFile = PerFile(
        OneOf(dict.fromkeys(("dmy", "mdy", "ymd", "ydm"), "")), N_("for dates such as 01/02/2026")
    )
    columns: Keyed = Keyed(
        Text("ROLE=COLUMN"), N_("such as result=C, or C=none to leave a column unused"), key="column"
    )
    scores_of: PerFile = PerFile(
        OneOf({"white": "", "black": "", "player": ""}), N_("whose score comes first in 1-0")
    )
    encoding: PerFile = PerFile(Encoding(), N_("for files that are not Unicode, such as cp1252"))
    settle: Keyed = Keyed(Text("QUESTION=ANSWER"), N_("answer a question, as its message says"))
    merge: Keyed = Keyed(Text("OLD=NEW"), N_("count two names as one player; may be repeated"))
    results: Keyed = Keyed(
        NewResult(), N_("correct a game, as in a.csv:5=0-1, or leave it out with =out"), key="result"
    )
    openings: Keyed = Keyed(
        Text("PLACE=SENTE,GOTE,TYPE"), N_("correct a shogi game's openings and type"), key="opening"
    )
    entered: Keyed = Keyed(Text(), key="game", flag=None)
    fixes: Keyed = Keyed(Text(), key="fix", flag=None)

    @property
    def answers(self) -> dict[str, str]:
        """What the user has settled about the files, by its key in a form."""
        return {key: text for key, text in self.pairs() if key.startswith(ANSWER_KEYS)}

    def corrected(self, context: Context) -> Corrected:
        """The games, once every doubt about the files is settled."""
        inputs = context.sources, self.pasted, self.answers, self.merge, self.entered
        records = context.remembered("records", inputs, lambda: self._records(context))
        if records.doubts:
            raise doubts.unsettled(records.doubts, self.reading(records.understood, context, folded=False))
        by_place = self._corrections_by_place()
        return context.remembered(
            "corrected", (records, self.fixes, by_place), lambda: Corrected(records, self.fixes, by_place)
        )

    def reading(
        self, tables: Sequence[Understood], context: Context, *, folded: bool = True
    ) -> list[b.Block]:
        """How the files were read, for a page to change."""
        return (
            [*understood.section(tables, context, folded=folded), doubts.answers_given(self.answers)]
            if context.is_page
            else []
        )

    def more_files(self) -> list[LoadedFile]:
        """What the page has `entered`."""
        return []

    def _records(self, context: Context) -> Records:
        if isinstance(context.sources, Records):
            return arrange(context.sources, self.answers, self.merge)
        loader = Loader()
        if self.pasted:
            loader.add_text("pasted", self.pasted)
        if not (files := [*context.sources, *loader.files, *self.more_files()]):
            raise InputError("no_files")
        return read_files(files, self.answers, self.merge)

    def _corrections_by_place(self) -> dict[str, Changes]:
        changes: dict[str, dict[str, str]] = {
            where: {"score": score} for where, score in self.results.items()
        }
        for where, text in self.openings.items():
            sente, gote, game_type, *shapes = [*map(str.strip, text.split(",")), "", ""]
            named = {
                "opening0": words.opening_of(sente),
                "opening1": words.opening_of(gote),
                "type": words.game_type_of(game_type),
            }
            for what, name in zip(
                ("strategies0", "strategies1", "castles0", "castles1"), shapes, strict=False
            ):
                named[what] = name and ",".join(words.shapes_in(name, castles=what.startswith("castles")))
            changes.setdefault(where, {}).update({what: key for what, key in named.items() if key})
        return {**changes}


class GamesQuestion(FilesQuestion[Records]):
    summary = N_("Show the games in files, and what was left out")
    examples = ("open.pgn kifu/", "records.zip --json", "season.xlsx --out clean.xlsx")
    files_prompt = summary
    writes = ".xlsx, .csv"

    def answer(self, context: Context) -> Records:
        return self.corrected(context).records

    def report(self, result: Records, context: Context) -> b.Report:
        account = view.account(
            len(result.games), result.skipped, result.notes, self.corrected(context), context
        )
        blocks = [*understood.section(result.understood, context), view.games_table(result.games), *account]
        return b.Report(b.Headline(_("Games"), str(len(result.games))), blocks)

    def data(self, result: Records) -> dict[str, Any]:
        games = [{**row, "date": row["date"] and str(row["date"])} for row in result.rows()]
        return {
            "games": games,
            "skipped": view.skipped_data(result.skipped),
            "notes": notes_data(result.notes),
        }

    def exports(self, result: Records, context: Context) -> Exports:
        return sheet.files(self.corrected(context))
