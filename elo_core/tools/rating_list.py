"""What is everyone's rating after these games?"""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from elo_core.analysis.corrections import Corrected
from elo_core.analysis.lists.members import Settings, System
from elo_core.analysis.lists.ranking import RatingList, make_list
from elo_core.analysis.name_variants import likely_variants
from elo_core.errors import InputError
from elo_core.present import blocks as b
from elo_core.present import records
from elo_core.present.i18n import _, join_list
from elo_core.present.lists import changes, statement, table
from elo_core.present.wording import error_text
from elo_core.present.working import notes_data
from elo_core.readers import values
from elo_core.readers.collection import merged_names
from elo_core.readers.form import Form
from elo_core.readers.names import name_key
from elo_core.readers.question import Question
from elo_core.readers.sheets import roster
from elo_core.readers.sheets.grid import Sheet
from elo_core.rules import glicko2
from elo_core.rules.fide.editions import TimeControl, edition_on
from elo_core.rules.working import Note
from elo_core.tools.games import answer_from_games

NO_ROSTER = "-"
_parse_system = values.one_of(System)


class Inputs(NamedTuple):
    corrected: Corrected
    settings: Settings
    roster: tuple[roster.Entry, ...]


def read(corrected: Corrected, form: Form, today: date) -> Inputs:
    system = form.get("system", _parse_system) or System.CLASSIC
    is_fide, is_glicko = system is System.FIDE, system is System.GLICKO2
    settings = Settings(
        system,
        today,
        k=form.get("k", values.parse_whole_k if is_fide else values.parse_k)
        if is_fide or system is System.CLASSIC
        else None,
        start=form.get("start", values.parse_shogi_rating if system.is_whole else values.parse_rating),
        file_ratings=form.get("file_ratings", values.parse_switch) != "off",
        capped=form.get("cap", values.parse_switch) != "off",
        rd=(is_glicko and form.get("rd", values.parse_deviation)) or glicko2.DEVIATION,
        tau=(is_glicko and form.get("tau", values.parse_tau)) or glicko2.TAU,
        time_control=form.get("time_control", values.one_of(TimeControl)) or TimeControl.STANDARD,
        rules_date=form.get("date", values.parse_date) if is_fide else None,
        one_event=form.get("one_event", values.parse_switch) == "on",
    )
    form.check()
    if settings.rules_date:
        edition_on(settings.rules_date, settings.time_control)  # refuses a date that is too early
    return Inputs(corrected, settings, _roster(_roster_sheet(corrected, form), system, merged_names(form)))


def _roster_sheet(corrected: Corrected, form: Form) -> Sheet | None:
    if not form.roster:
        return next(
            (sheet for sheet in corrected.collection.rosters if sheet.name == form.text("roster")), None
        )
    sheets = [sheet for file in form.roster for sheet in file.sheets if roster.find_columns(sheet)]
    if len(sheets) != 1:
        code = "several_rosters" if sheets else "not_a_roster"
        raise InputError(code, field="roster", names=join_list(sheet.name for sheet in sheets))
    return sheets[0]


def _roster(sheet: Sheet | None, system: System, merges: Mapping[str, str]) -> tuple[roster.Entry, ...]:
    entries, problems = roster.read(sheet, whole=system.is_whole) if sheet else ({}, [])
    if problems:
        listed = " ".join(f"{place}: {error_text(error)}" for place, error in problems)
        raise InputError("bad_roster", field="roster", problems=listed)
    for name, into in merges.items():
        if (entry := entries.pop(name, None)) and (into not in entries or entries[into].rating is None):
            entries[into] = entry._replace(name=into)
    return tuple(entry._replace(pooled=tuple(entry.pooled)) for entry in entries.values())


def calculate(inputs: Inputs, watched: Container[str] = ()) -> RatingList:
    """With everything that was left out or noted on the way, from the files onwards."""
    corrected, settings, entries = inputs
    found = make_list(corrected.games, settings, {entry.name: entry for entry in entries}, watched)
    notes = [*found.notes, *corrected.collection.notes]
    if entries:
        notes = [note for note in notes if note.code != "sheet_is_roster"]
    return found._replace(skipped=[*corrected.skipped, *found.skipped], notes=notes)


@lru_cache(maxsize=2)  # the browser asks again at every sort, page and keystroke
def _calculated(inputs: Inputs, watched: tuple[str, ...]) -> RatingList:
    return calculate(inputs, watched)


@lru_cache(maxsize=1)
def _variants(inputs: Inputs) -> list[tuple[str, str]]:
    return likely_variants({p.name: p.games for p in _calculated(inputs, ()).players}, inputs.corrected.games)


def answer(form: Form, today: date) -> b.Report:
    return answer_from_games(form, lambda corrected: _report(corrected, form, today))


def _report(corrected: Corrected, form: Form, today: date) -> b.Report:
    offered = [sheet.name for sheet in corrected.collection.rosters] if form.interactive else []
    options = [*((name, name) for name in offered), (NO_ROSTER, _("No roster"))]
    if offered and form.text("roster") not in dict(options):
        return records.questions_report([Question("", "roster", options)])
    inputs = read(corrected, form, today)
    found, variants = _calculated(inputs, ()), _variants(inputs)
    name = _chosen_player(found, form)
    blocks: list[b.Block]
    if name:
        blocks = _statement(inputs, name, form)
    elif form.interactive:
        blocks = [*changes.suggestions(variants), *table.page_blocks(found, form)]
    else:
        blocks = [] if form.data_only else [table.plain_table(found.players)]
    notes = [
        *found.notes,
        *(Note("name_variant", {"one": a, "other": c}) for a, c in variants if not form.interactive),
    ]
    if not name and not form.data_only:
        blocks += [
            *map(b.Paragraph, table.marks(found)),
            b.Paragraph(records.count_line(found.rated, found.skipped)),
            records.file_notes(notes, form),
            *records.skipped_blocks(found.skipped, corrected, form, folded=bool(found.rated)),
            b.Controls([b.Choice("roster", _("Roster"), options, form.text("roster"))] if offered else []),
            *changes.made(corrected, form),
        ]

    def data() -> dict[str, object]:
        glicko = inputs.settings.system is System.GLICKO2
        players = [
            p._asdict() | ({"rd": m.rd, "volatility": m.volatility} if glicko else {})
            for p in found.players
            for m in [found.members[p.name]]
        ]
        more = {"statement": statement.data(_calculated(inputs, (name,)).members[name])} if name else {}
        skipped = records.skipped_data(found.skipped)
        return {
            "players": players,
            "rated": found.rated,
            "skipped": skipped,
            "notes": notes_data(notes),
            **more,
        }

    return b.Report(table.headline(found), blocks, data, _files(inputs, found, form.text("title")))


def _chosen_player(found: RatingList, form: Form) -> str | None:
    wanted = form.text("view.player") or form.text("player")
    if not wanted or wanted in found.members:
        return wanted
    alike = [name for name in found.members if name_key(name) == name_key(wanted)]
    if len(alike) != 1 and not form.interactive:
        names = join_list(alike or [player.name for player in found.players[:4]])
        raise InputError("no_such_player", field="player", value=wanted, names=names)
    return alike[0] if len(alike) == 1 else None


def _statement(inputs: Inputs, name: str, form: Form) -> list[b.Block]:
    found = _calculated(inputs, (name,))
    member = found.members[name]
    turns = member.turns or []
    summary = table.plain_table([player for player in found.players if player.name == name])
    if not form.interactive:
        return [summary, *statement.blocks(member, turns)]
    page = records.Page.of(
        len(turns), form, "view.turns", size=12 if inputs.settings.system is System.FIDE else 50
    )
    games = statement.blocks(
        member, turns[page.part], lambda game, side: records.result_choice(game, inputs.corrected, side=side)
    )
    return [
        b.Controls([b.Button("← " + _("Back to the list"), "view.player", "")]),
        summary,
        *statement.chart(member),
        *games,
        page.controls,
        changes.merge_menu(name, found.members),
    ]


def _files(inputs: Inputs, found: RatingList, title: str) -> dict[str, Callable[[], bytes]]:
    from elo_core.present import sheets
    from elo_core.present.lists import exports

    def page() -> bytes:
        small = found.rated <= exports.MOST_GAMES_WITH_STATEMENTS
        return exports.page(calculate(inputs, found.members) if small else found, title)

    files = {
        "rating-list.xlsx": lambda: sheets.workbook_file(exports.sheet(found)),
        "rating-list.csv": lambda: sheets.csv_file(exports.sheet(found)),
        "rating-list.html": page,
    }
    return files if found.players else {}
