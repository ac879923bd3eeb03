"""How each table was read: its first rows, each column's role, the date order and any legacy encoding."""

from collections.abc import Sequence

from elo_core.fields.question import Context
from elo_core.formats.doubt import Options, field_for
from elo_core.formats.findings import Understood
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _
from elo_core.present.working import place_name
from elo_core.tools.files.paging import Page

TABLES_A_PAGE = 6
LONGEST_CELL = 24

_NAMES = {
    "": N_("Not used"),
    "first": N_("White or sente"),
    "second": N_("Black or gote"),
    "player": N_("Player"),
    "opponent": N_("Opponent"),
    "winner": N_("Winner"),
    "loser": N_("Loser"),
    "result": N_("Result"),
    "draw": N_("Draw"),
    "side": N_("Side"),
    "date": N_("Date"),
    "time": N_("Time"),
    "year": N_("Year"),
    "month": N_("Month"),
    "round": N_("Round"),
    "event": N_("Event"),
    "site": N_("Site"),
    "handicap": N_("Handicap"),
    "type": N_("Game type"),
    "remark": N_("Remark"),
    "rating": N_("Rating"),
    "score": N_("Score"),
    "rank": N_("Rank"),
    "opening": N_("Opening"),
    "id": N_("Number"),
    "fide_id": N_("Federation’s ID"),
    "name": N_("Name"),
    "given": N_("First name"),
    "surname": N_("Surname"),
    "title": N_("Title"),
    "federation": N_("Federation"),
    "stand_in": N_("Rating, where there is no other"),
    "k": "K",
    "born": N_("Year of birth"),
    "games": N_("Total games"),
    "peak": N_("Highest rating"),
}
_FOR_GAMES = (
    "first second result date round first_rating second_rating first_score second_score player opponent "
    "player_rating opponent_rating player_opening opponent_opening side winner loser draw time event"
).split()
_FOR_ROSTERS = ("name", "given", "surname", "rating", "k", "born", "games", "peak", "fide_id")


def role_name(role: str) -> str:
    person, _underscore, fact = role.partition("_")
    if role in _NAMES or person not in _NAMES or fact not in _NAMES:
        return _(_NAMES.get(role, N_("Kept from the export")))
    return _("{person}: {fact}", person=_(_NAMES[person]), fact=_(_NAMES[fact]))


def section(tables: Sequence[Understood], context: Context, *, folded: bool = True) -> list[b.Block]:
    page = Page.of(len(tables), context, "tables", TABLES_A_PAGE)
    blocks = [block for table in tables[page.part] for block in _blocks(table, context)]
    # Its own key while a question stands, so that it opens then even if the user had folded it.
    key = "understood" if folded else "understood-open"
    return [b.Section(key, _("How the files were read"), [*blocks, page.controls], folded)] if tables else []


def _blocks(table: Understood, context: Context) -> list[b.Block]:
    blocks: list[b.Block] = [
        b.Paragraph(
            _("{sheet}, as the roster", sheet=table.name) if table.is_roster else place_name(table.name)
        )
    ]
    if table.columns:
        headings = [f"{letter} {_short(heading)}".strip() for letter, heading, _role in table.columns]
        menus = [_role_menu(table, letter, role) for letter, _heading, role in table.columns]
        blocks.append(
            b.Table(
                table.name,
                headings,
                [menus, *(list(map(_short, row)) for row in table.rows)],
                "l" * len(menus),
            )
        )
    settings = (
        ("date_order", _("Dates"), table.date_orders, table.date_order),
        ("encoding", _("Encoding"), table.encodings, table.encoding),
    )
    return [*blocks, *(_setting(table, *each, context) for each in settings if each[2])]


def _setting(
    table: Understood, key: str, label: str, options: Options, value: str, context: Context
) -> b.Block:
    if context.is_page:
        unchosen = [] if value else [("", _("Choose…"))]
        return b.Controls([b.Choice(field_for(table.name, key), label, [*unchosen, *options], value)])
    if not value:
        return b.Facts(
            [b.Fact(label, _("Not used"), " | ".join(f"--date-order {order}" for order, _example in options))]
        )
    return b.Facts([b.Fact(label, dict(options).get(value, ""), f"--{key.replace('_', '-')} {value}")])


def _role_menu(table: Understood, letter: str, role: str) -> b.Choice:
    offered = dict.fromkeys(["", *(table.offered or (_FOR_ROSTERS if table.is_roster else _FOR_GAMES)), role])
    label = _("Column {letter} of {sheet}", letter=letter, sheet=table.name)
    options = [(each or "none", role_name(each)) for each in offered]
    return b.Choice(field_for(table.name, f"column.{letter}"), label, options, role or "none")


def _short(cell: str) -> str:
    return cell if len(cell) <= LONGEST_CELL else cell[: LONGEST_CELL - 1] + "…"
