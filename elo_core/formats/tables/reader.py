"""Reads a sheet's tables, and keeps an account of how each was understood."""

from collections.abc import Mapping, Sequence

from elo_core.formats.doubt import Doubt, answer_for
from elo_core.formats.findings import Findings
from elo_core.formats.tables import layout, roster
from elo_core.formats.tables.both_sides import once_each
from elo_core.formats.tables.columns import Roles, understood
from elo_core.formats.tables.games import GameTable
from elo_core.formats.tables.grid import Sheet
from elo_core.formats.tables.people import OWN, SIDES
from elo_core.formats.tables.published import all_play_all, calculations, card, copied, swiss
from elo_core.formats.tables.published.pairing import Published
from elo_core.formats.tables.split import Block, split
from elo_core.model.game import Game, Skipped
from elo_core.model.working import Note


def read_sheets(sheets: Sequence[Sheet], answers: Mapping[str, str], found: Findings) -> bool:
    """Whether any of a file's tables was understood. A hidden sheet is often an old copy, so it must be asked for."""
    hidden = [
        sheet
        for sheet in sheets
        if sheet.hidden and answer_for(answers, sheet.name, "settle.hidden") != "use"
    ]
    found.records += [Skipped(sheet.name, "hidden_sheet") for sheet in hidden]
    shown = [sheet for sheet in sheets if not sheet.hidden or sheet not in hidden]
    blocks = {sheet.name: split(sheet) for sheet in shown if not _read_published(sheet, answers, found)}
    unused = [
        block.name for each in blocks.values() for block in each if not _read_block(block, answers, found)
    ]
    if len(blocks) == len(shown) and len(unused) == sum(map(len, blocks.values())):
        return False
    unused += [name for name, each in blocks.items() if not each]
    found.notes += [Note("sheet_not_games", {"sheet": name}) for name in unused]
    return True


def _read_published(sheet: Sheet, answers: Mapping[str, str], found: Findings) -> bool:
    """A sheet with a cross-table or a card is read for that alone: the rest is the page around it."""
    try:
        sheet = sheet._replace(rows=copied.mended(sheet.rows))
        layouts = (each.tables(sheet, answers) for each in (swiss, calculations, card, all_play_all))
        tables: list[Published] = next(filter(None, layouts), [])
    except Doubt as doubt:
        found.doubts.append(doubt)
        return True
    for roles, heading, records, notes in tables:
        found.records += records
        found.notes += notes
        if roles:
            dates = heading.date_order, heading.date_orders
            found.understood.append(
                understood(roles)._replace(offered=roles.offered, date_order=dates[0], date_orders=dates[1])
            )
    return bool(tables)


def _read_block(block: Block, answers: Mapping[str, str], found: Findings) -> bool:
    roles = Roles(block, layout.ROLES, answers)
    try:
        if not roster.is_export(block) and (people := layout.assign(roles)):
            table = GameTable(roles, people, answers)
            records = table.records()
            if people == OWN or (people == SIDES and not roles.of["first"].person):
                owners = table.owners([record for record in records if isinstance(record, Game)])
                records = once_each(records, owners, block.name, answers, is_own=people == OWN)
            found.records += records or [Skipped(block.name, "no_games")]
            found.understood.append(
                understood(roles)._replace(date_order=table.dates.order, date_orders=table.dates.options)
            )
            return True
    except Doubt as doubt:
        found.doubts.append(doubt)
        found.understood.append(understood(roles))
        return True
    if roster.could_be_roster(block, answers):
        found.rosters.append(block)
        found.notes.append(Note("sheet_is_roster", {"sheet": block.name}))
        return True
    if (
        block.body and len(roles.columns) > 2 and not roster.is_standings(block)
    ):  # so that the user can say which column is which
        found.understood.append(understood(Roles(block, layout.ROLES, answers)))
    return False
