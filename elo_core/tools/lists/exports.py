"""A list as a sheet, which loads again as a roster, and as a page to print or publish."""

from collections.abc import Callable
from datetime import date
from functools import partial

from markupsafe import Markup

from elo_core.analysis.lists.members import Member
from elo_core.analysis.lists.ranking import RatingList
from elo_core.formats.tables.roster import Carried
from elo_core.present import blocks as b
from elo_core.present import html
from elo_core.present.i18n import _, current_language
from elo_core.present.markup import join, tag
from elo_core.present.sheets import SheetData, Value
from elo_core.tools.lists import statement, table

MOST_GAMES_WITH_STATEMENTS = 5000

_STYLE = """
body{font:15px/1.5 system-ui,sans-serif;margin:2rem auto;max-width:52rem;padding:0 1rem;color:#1b2220}
h1,h2{color:#14524a}.elo-scroll{overflow-x:auto}table{border-collapse:collapse;width:100%}
th,td{border-bottom:1px solid #d9e0dd;padding:.3rem .5rem;text-align:right;font-variant-numeric:tabular-nums}
.elo-text{text-align:left}small,cite{display:block;color:#55605e;font-size:.8em;font-style:normal}
.elo-up{color:#126b3a}.elo-down{color:#b3261e}a{color:#0b6b5d}summary{cursor:pointer;margin:.5rem 0}
figure{margin:1rem 0;max-width:28rem}svg text{fill:#55605e;font-size:11px}svg line{stroke:#d9e0dd}
polyline{fill:none;stroke:#0b6b5d;stroke-width:2}section:not(:target){display:none}tr{break-inside:avoid}
@media print{body{margin:0;font-size:10pt}a{color:inherit;text-decoration:none}}
"""


def sheet(found: RatingList) -> SheetData:
    """After the list's own columns come those that the next period needs, where anyone has a value."""
    carried: dict[str, Callable[[Member], Value]] = {
        _("Total games"): lambda m: m.total_games,
        "K": lambda m: m.k,
        _("Year of birth"): lambda m: m.born,
        _("Highest rating"): lambda m: m.peak if m.peak and m.peak > m.rating else None,
    }
    carried |= {_(column.title): partial(_carried, column) for column in found.system.carried}
    members = [found.members[player.name] for player in found.players]
    used = {title: value for title, value in carried.items() if any(value(m) is not None for m in members)}
    rows: list[list[Value]] = [
        [
            *(getattr(player, name) for name in table.ORDER),
            table.PROVISIONAL if player.provisional else None,
            *(value(member) for value in used.values()),
        ]
        for player, member in zip(found.players, members, strict=True)
    ]
    return SheetData(_("Rating list"), [*table.titles().values(), _("Provisional"), *used], rows)


def _carried(column: Carried, member: Member) -> Value:
    value = getattr(member, column.key)
    is_plain = value is None or (isinstance(value, int | float | date) and not isinstance(value, bool))
    return value if is_plain else column.kind.write(value) or None


def page(found: RatingList, title: str, today: date) -> bytes:
    """No script, nothing fetched, and neither birth years nor file names. A name links to its statement."""
    listing = table.plain_table(found.players)
    rows, statements = [list(row) for row in listing.rows], []
    for number, (player, row) in enumerate(zip(found.players, rows, strict=True), 1):
        member = found.members[player.name]
        if member.turns:
            row[1] = b.Link(player.name, f"#player-{number}")
            parts = [
                *statement.chart(member, member.turns),
                *statement.blocks(member, member.turns, sources=False),
            ]
            statements.append(
                tag("section", tag("h2", player.name), *map(html.draw, parts), id=f"player-{number}")
            )
    head = Markup(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
    )
    body = tag(
        "main",
        tag("h1", title),
        tag("p", f"{today} · {table.headline(found).caption}"),
        html.draw(listing._replace(rows=rows)),
        *(tag("p", tag("small", mark)) for mark in table.marks(found)),
        join(statements),
    )
    head = tag("head", head, tag("title", title), tag("style", Markup(_STYLE)))
    return f"<!doctype html>{tag('html', head, tag('body', body), lang=current_language())}".encode()
