"""The players that a list starts from, however they are given, and the settings that an exported list brings."""

from collections.abc import Mapping, Sequence
from typing import Any

from elo_core import systems
from elo_core.analysis.lists.ranking import RatingList
from elo_core.analysis.lists.system import System
from elo_core.analysis.records.collection import Records
from elo_core.fields.declared import Field
from elo_core.fields.form import Form
from elo_core.fields.kinds import Text
from elo_core.formats.doubt import Doubt
from elo_core.formats.findings import Findings, Understood
from elo_core.formats.sources import load
from elo_core.formats.stamp import read_stamp
from elo_core.formats.tables import roster
from elo_core.formats.tables.columns import Roles, understood
from elo_core.formats.tables.grid import Sheet
from elo_core.formats.tables.split import Block, split
from elo_core.formats.tables.values import cell_text
from elo_core.model.errors import InputError
from elo_core.model.game import Skipped
from elo_core.model.names import name_key
from elo_core.present.i18n import N_
from elo_core.present.wording import sentence
from elo_core.tools.lists import exports

NO_ROSTER = "-"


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


def given(source: object, chosen: str | None, answers: Mapping[str, str]) -> list[Block]:
    """The roster in a source that the user has named as one."""
    if isinstance(source, RatingList):
        _title, columns, rows = exports.sheet(source)
        return split(
            Sheet("roster", [(line, tuple(map(cell_text, row))) for line, row in enumerate([columns, *rows])])
        )
    found = Findings()
    for file in load([source]):
        file.read(answers, found)
    if not found.rosters:
        raise found.doubts[0] if found.doubts else InputError("not_a_roster", field="roster")
    return _one_sheet(found.rosters, chosen, is_clear=len(options(found.rosters)) == 2)


def among(records: Records, chosen: str | None) -> list[Block]:
    """The roster among the files. One plain table of the same players needs no question."""
    blocks = records.rosters
    if blocks and chosen is None:
        players = {name_key(name) for game in records.games[:5000] for name in game.names}
        blocks = [block for block in blocks if not players or players & roster.names_in(block)]
    is_clear = len(options(blocks)) == 2 and all(
        "role=start" in roster.stamp(b) or not roster.is_standings(b) for b in blocks
    )
    return _one_sheet(blocks, chosen, is_clear=is_clear) if blocks else []


def options(blocks: Sequence[Block]) -> list[tuple[str, str]]:
    return [*dict.fromkeys((block.sheet.name, block.sheet.name) for block in blocks), (NO_ROSTER, "")]


def _one_sheet(blocks: Sequence[Block], chosen: str | None, *, is_clear: bool) -> list[Block]:
    named = [
        block
        for block in blocks
        if chosen and (block.sheet.name == chosen or block.sheet.name.endswith((f"[{chosen}]", f"/{chosen}")))
    ]
    if not (named or is_clear or chosen == NO_ROSTER):
        raise Doubt("", "roster", "doubt_roster", options(blocks))
    return [] if chosen == NO_ROSTER else named or list(blocks)


def stamp_of(blocks: Sequence[Block]) -> dict[str, str]:
    """An export of version 1 does not name its system, but may have a column that only one system keeps."""
    if not blocks or not roster.is_export(block := blocks[0]):
        return {}
    if text := roster.stamp(block):
        return read_stamp(text, block.name)
    keeps = {name: systems.load(package.LIST).carried for name, package in systems.packages().items()}
    named = [
        name
        for name, columns in keeps.items()
        if any(column.heads(cell) for column in columns for cell in block.header)
    ]
    return {"system": named[0]} if named else {}


def read(
    blocks: Sequence[Block], system: System[Any], answers: Mapping[str, str]
) -> tuple[roster.Roster, list[Understood]]:
    tables = [Roles(block, roster.ROLES, answers) for block in blocks]
    for roles in tables:
        try:
            roster.assign(roles, system.carried, system.roster_headings())
        except Doubt as doubt:
            doubt.table = understood(roles, is_roster=True)
            raise
    return roster.read(tables, system.carried, whole=system.is_whole), [
        understood(roles, is_roster=True) for roles in tables
    ]


def troubles(found: roster.Roster, system: System[Any]) -> tuple[list[Skipped], dict[str, str]]:
    """(each cell that could not be read, the players whose figures would depend on one, with its place)."""
    needed = {"rating", *system.depends_on, *(column.key for column in system.carried)}
    rows = [Skipped(p.source, "bad_roster_row", {"other": sentence(p.error)}) for p in found.problems]
    return rows, {problem.name: problem.source for problem in found.problems if problem.field in needed}
