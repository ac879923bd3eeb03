"""The list itself."""

from collections.abc import Sequence

from elo_core.analysis.lists.ranking import RatingList, Standing
from elo_core.fields.question import Context
from elo_core.model.names import name_key
from elo_core.model.rounding import round_half_away
from elo_core.present import blocks as b
from elo_core.present.i18n import _, _n, _p, number
from elo_core.present.working import NO_VALUE
from elo_core.tools.files.paging import Page

PROVISIONAL, LAPSED = "*", "†"
ORDER = ("rank", "name", "new_rating", "change", "old_rating", "games", "score", "performance")
_LOW_FIRST = ("rank", "name")


def titles() -> dict[str, str]:
    names = [
        _p("list", "Rank"),
        _("Name"),
        _("New rating"),
        _("Change"),
        _("Old rating"),
        _p("count", "Games"),
    ]
    return dict(zip(ORDER, [*names, _("Score"), _("Performance")], strict=True))


def whole(rating: float | None) -> str:
    return NO_VALUE if rating is None else number(round_half_away(rating))


def headline(found: RatingList) -> b.Headline:
    caption = _n(
        "{n} game, by {system}",
        "{n} games, by {system}",
        found.rated,
        system=_(found.system.title),
    )
    return b.Headline(_("Players on the list"), str(len(found.players)), caption=caption)


def cells(player: Standing) -> list[b.Cell]:
    # From the figures on show, so that old + change = new on the page too.
    change = (
        None
        if player.change is None
        else round_half_away(player.new_rating or 0) - round_half_away(player.old_rating or 0)
    )
    is_lapsed = player.rank is None and player.new_rating is not None
    mark = PROVISIONAL if player.provisional else LAPSED if is_lapsed else ""
    return [
        str(player.rank or NO_VALUE),
        player.name,
        whole(player.new_rating) + mark,
        NO_VALUE if change is None else b.Signed(number(change, "+"), change),
        whole(player.old_rating),
        str(player.games),
        number(player.score),
        whole(player.performance),
    ]


def marks(found: RatingList) -> list[str]:
    """What the marks in the list mean."""
    used = {
        "provisional": any(player.provisional for player in found.players),
        "lapsed": any(member.lapsed for member in found.members.values()),
    }
    return [text for mark, text in found.system.marks().items() if used[mark]]


def plain_table(players: Sequence[Standing]) -> b.Table:
    return b.Table(_("Rating list"), list(titles().values()), list(map(cells, players)), "rl")


def page_blocks(found: RatingList, find: str, context: Context) -> list[b.Block]:
    """Headings sort the list, and a name opens that player's statement."""
    chosen = context.view.get("sort", "")
    key, reverse = chosen.lstrip("-") if chosen.lstrip("-") in ORDER else "rank", chosen.startswith("-")
    wanted = name_key(find)
    players = [p for p in found.players if wanted in name_key(p.name)] if wanted else found.players
    players = _sorted(players, key, reverse)
    page = Page.of(len(players), context, "players")
    rows = list(map(cells, players[page.part]))
    for row, player in zip(rows, players[page.part], strict=True):
        row[1] = b.Button(player.name, "view.player", player.name)
    headings = []
    for name, title in titles().items():
        high_first = not reverse if name == key else name not in _LOW_FIRST
        order = 0 if name != key else -1 if reverse else 1
        headings.append(b.Sorter(title, "view.sort", f"-{name}" if high_first else name, order))
    return [b.Table(_("Rating list"), headings, rows, "rl"), page.controls]


def _sorted(players: Sequence[Standing], key: str, reverse: bool) -> list[Standing]:
    known = [player for player in players if getattr(player, key) is not None]
    known.sort(
        key=lambda player: player.name.casefold() if key == "name" else getattr(player, key), reverse=reverse
    )
    return known + [player for player in players if getattr(player, key) is None]
