"""The fields and the reading that every question about files shares."""

from typing import Any

from elo_core.analysis.records.collection import Records, arrange, read_files
from elo_core.analysis.records.corrections import Corrected
from elo_core.fields.declared import Field
from elo_core.fields.keyed import Keyed, PerFile
from elo_core.fields.kinds import OneOf, Text
from elo_core.fields.question import Context, Question, R
from elo_core.formats.doubt import ANSWER_KEYS
from elo_core.formats.loader import Loader
from elo_core.model.errors import InputError
from elo_core.present.blocks import Report
from elo_core.present.i18n import N_
from elo_core.present.working import notes_data
from elo_core.tools.files import view

PASTE = N_("Type or paste games")


def pasted_field(label: str, example: str) -> Field[str | None]:
    return Field(Text(control="lines"), label, flag=None, placeholder=example, fold=PASTE)


class FilesQuestion(Question[R], kw_only=True):
    pasted: Field[str | None] = pasted_field(
        N_("PGN, TRF, or cells copied from a spreadsheet"), N_("White, Black, Result\nAnna, Ben, 1-0")
    )
    date_order: PerFile = PerFile(
        OneOf(dict.fromkeys(("dmy", "mdy", "ymd"), "")), N_("for dates such as 01/02/2026")
    )
    columns: Keyed = Keyed(
        Text("ROLE=COLUMN"), N_("such as result=C; roles: first, second, result, date"), key="column"
    )
    scores_of: PerFile = PerFile(OneOf({"white": "", "player": ""}), N_("whose score comes first in 1-0"))
    merge: Keyed = Keyed(Text("OLD=NEW"), N_("count two names as one player; may be repeated"))
    fixes: Keyed = Keyed(Text(), key="fix", flag=None)

    @property
    def answers(self) -> dict[str, str]:
        """What the user has settled about the files, by its key in a form."""
        return {key: text for key, text in self.pairs() if key.startswith(ANSWER_KEYS)}

    def corrected(self, context: Context) -> Corrected:
        """The games, once every doubt about the files is settled."""
        inputs = context.sources, self.pasted, self.answers, self.merge
        records = context.remembered("records", inputs, lambda: self._records(context))
        if records.doubts:
            raise view.unsettled(records.doubts, self.answers)
        return context.remembered("corrected", (records, self.fixes), lambda: Corrected(records, self.fixes))

    def _records(self, context: Context) -> Records:
        if isinstance(context.sources, Records):
            return arrange(context.sources, self.merge)
        loader = Loader()
        if self.pasted:
            loader.add_text("pasted", self.pasted)
        if not (context.sources or loader.files):
            raise InputError("no_files")
        return read_files([*context.sources, *loader.files], self.answers, self.merge)


class GamesQuestion(FilesQuestion[Records]):
    summary = N_("Show the games in files, and what was left out")
    examples = ("open.pgn kifu/", "records.zip --json")
    files_prompt = summary

    def answer(self, context: Context) -> Records:
        return self.corrected(context).records

    def report(self, result: Records, context: Context) -> Report:
        return view.games_report(self.corrected(context), context)

    def data(self, result: Records) -> dict[str, Any]:
        games = [{**row, "date": row["date"] and str(row["date"])} for row in result.rows()]
        return {
            "games": games,
            "skipped": view.skipped_data(result.skipped),
            "notes": notes_data(result.notes),
        }
