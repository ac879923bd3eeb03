"""The players that a list starts from, however they are given."""

from collections.abc import Mapping
from typing import Any

from elo_core.analysis.lists.ranking import RatingList
from elo_core.analysis.lists.system import System
from elo_core.analysis.records.collection import final_names
from elo_core.fields.declared import Field
from elo_core.fields.form import Form
from elo_core.fields.kinds import Text
from elo_core.formats.sources import load
from elo_core.formats.tables import roster
from elo_core.formats.tables.grid import Sheet
from elo_core.formats.tables.values import cell_text
from elo_core.model.errors import InputError
from elo_core.model.player import Player
from elo_core.present.i18n import N_, join_list
from elo_core.present.wording import sentence
from elo_core.tools.lists import exports


class RosterField(Field[Any]):
    """A page has none: there, the roster is one of the files."""

    def __init__(self) -> None:
        help = N_("starting ratings, K and birth years, or the last list")
        super().__init__(Text("FILE"), help=help, key="roster_file", flag="--roster")

    def read(self, value: object) -> object:
        return value

    def from_form(self, form: Form) -> None:
        return None

    def pairs(self, value: object) -> list[tuple[str, str]]:
        return []


def players_of(source: object, system: System[Any], merges: Mapping[str, str]) -> list[Player]:
    if source is None:
        return []
    if isinstance(source, Mapping):
        players, problems = roster.from_ratings(source, whole=system.is_whole)
    else:
        players, problems = roster.read(_sheet(source), system.carried, whole=system.is_whole)
    if problems:
        listed = " ".join(f"{place}: {sentence(error)}" for place, error in problems)
        raise InputError("bad_roster", field="roster", problems=listed)
    for name, into in final_names(merges).items():
        if (player := players.pop(name, None)) and (into not in players or players[into].rating is None):
            players[into] = player._replace(name=into)
    return list(players.values())


def _sheet(source: object) -> Sheet:
    if isinstance(source, RatingList):
        _title, columns, rows = exports.sheet(source)
        return Sheet(
            "roster", [(line, list(map(cell_text, row))) for line, row in enumerate([columns, *rows])]
        )
    if isinstance(source, Sheet):
        return source
    sheets = [sheet for file in load([source]) for sheet in file.sheets if roster.find_columns(sheet)]
    if len(sheets) != 1:
        names = join_list(sheet.name for sheet in sheets)
        raise InputError("several_rosters" if sheets else "not_a_roster", field="roster", names=names)
    return sheets[0]
