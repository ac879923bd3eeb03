"""A list as a sheet, which loads again as a roster, and as a page to print or publish."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial

from elo_core.analysis.lists.members import Member, Turn, Worked
from elo_core.analysis.lists.ranking import RatingList
from elo_core.formats.stamp import write_stamp
from elo_core.formats.tables.roster import Carried
from elo_core.model.rounding import shortened
from elo_core.present import blocks as b
from elo_core.present import document, html
from elo_core.present.i18n import _
from elo_core.present.markup import join, tag
from elo_core.present.sheets import SheetData, Value
from elo_core.tools.files.view import ROUTINE
from elo_core.tools.lists import statement, table

MOST_GAMES_WITH_STATEMENTS = 5000
LONGEST_CELL = 30_000  # Excel's limit is 32,767


def sheet(found: RatingList, as_start: Mapping[str, str] = {}) -> SheetData:
    """After the list's own columns come those that the next period needs, where anyone has a value.

    `as_start` has more for the stamp, where the list is the roster that a workbook's games start from.
    """
    system, held, ids = found.system, found.held(), found.ids()
    settings = {key: text for key, text in system.pairs() if as_start or key not in system.for_one_run}
    stamp = write_stamp({"system": found.system_name, **settings, **held.stamp(), **as_start})
    in_full = ["rating", "peak", *(column.key for column in system.carried)]
    carried: dict[str, Callable[[Member], Value]] = {
        _("Total games"): lambda m: m.total_games,
        "K": lambda m: m.k,
        _("Year of birth"): lambda m: m.born,
        _("Highest rating"): lambda m: m.peak if m.peak and m.peak > m.rating else None,
        **{_(column.title): partial(_carried, column) for column in system.carried},
        _("FIDE ID"): lambda m: m.id or ids.get(m.name),
        _("Also known as"): lambda m: "; ".join(dict.fromkeys(m.aliases)) or None,
        _("Exact figures"): lambda m: (
            " ".join(f"{key}={v!r}" for key in in_full if _is_long(v := getattr(m, key))) or None
        ),
        _("Exported"): lambda m: stamp,
    }
    members = [found.members[player.name] for player in found.players]
    used = {title: value for title, value in carried.items() if any(value(m) is not None for m in members)}
    digests = _by_row(held.digests, [member.name for member in members])
    starts = range(0, max(map(len, digests), default=0), LONGEST_CELL)
    rows: list[list[Value]] = [
        [
            *(_shown(getattr(player, name)) for name in table.ORDER),
            table.PROVISIONAL if player.provisional else None,
            *(value(member) if title == "K" else _shown(value(member)) for title, value in used.items()),
            *(own[start : start + LONGEST_CELL] for start in starts),
        ]
        for player, member, own in zip(found.players, members, digests, strict=True)
    ]
    titles = [*table.titles().values(), _("Provisional"), *used, *(_("Games held") for _start in starts)]
    return SheetData(_("Roster") if as_start else _("Rating list"), titles, rows)


def _by_row(digests: Mapping[str, str], names: Sequence[str]) -> list[str]:
    """The games of players who are not on the list go in its first row."""
    listed = set(names)
    others = "".join(text for name, text in digests.items() if name not in listed)
    return [digests.get(name, "") + ("" if row else others) for row, name in enumerate(names)]


def _is_long(value: object) -> bool:
    return isinstance(value, float) and shortened(value) != value


def _shown(value: Value) -> Value:
    return shortened(value) if isinstance(value, float) else value


def _carried(column: Carried, member: Member) -> Value:
    value = getattr(member, column.key)
    is_plain = value is None or (isinstance(value, int | float | date) and not isinstance(value, bool))
    return value if is_plain else column.kind.write(value) or None


def _in_public(found: RatingList, turn: Turn) -> Worked:
    return found.system.in_public(turn.explain())


def _left_out(count: int) -> list[str]:
    return [_("Games left out of this list: {count}.", count=count)] if count else []


def page(found: RatingList, title: str, today: date) -> bytes:
    """It has no ages, birth years or file names. A name links to its statement."""
    left_out = statement.left_out_lines(found)
    remarks = [*table.marks(found), *_left_out(sum(record.code not in ROUTINE for record in found.skipped))]
    listing = table.plain_table(found.players)
    rows, statements = [list(row) for row in listing.rows], []
    for number, (player, row) in enumerate(zip(found.players, rows, strict=True), 1):
        member = found.members[player.name]
        if member.turns:
            row[1] = b.Link(player.name, f"#player-{number}")
            turns = [turn._replace(explain=partial(_in_public, found, turn)) for turn in member.turns]
            parts = [
                b.Notes(_left_out(len(left_out.get(member.name, [])))),
                *statement.chart(member, turns),
                *statement.blocks(member, turns, sources=False),
            ]
            statements.append(
                tag("section", tag("h2", player.name), *map(html.draw, parts), id=f"player-{number}")
            )
    return document.page(
        title,
        tag("p", f"{today} · {table.headline(found).caption}"),
        html.draw(listing._replace(rows=rows)),
        *(tag("p", tag("small", mark)) for mark in remarks),
        join(statements),
    )
