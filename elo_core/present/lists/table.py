"""The list itself."""

from __future__ import annotations

from collections.abc import Sequence

from elo_core.analysis.lists.members import System
from elo_core.analysis.lists.ranking import RatingList, Standing
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _, _n, _p, number
from elo_core.present.records import Page
from elo_core.present.working import NO_VALUE
from elo_core.readers.form import Form
from elo_core.readers.names import name_key
from elo_core.rules import glicko2
from elo_core.rules.fide.k_factor import ESTABLISHED_GAMES
from elo_core.rules.rounding import round_half_away

SYSTEMS = {
    System.CLASSIC: N_("Classic Elo"),
    System.FIDE: N_("FIDE’s rules"),
    System.SHOGI: N_("Classic R点 rule"),
    System.GLICKO2: N_("Glicko-2"),
}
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
        system=_(SYSTEMS[found.settings.system]),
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
    return [
        str(player.rank or NO_VALUE),
        player.name,
        whole(player.new_rating) + PROVISIONAL * player.provisional + LAPSED * is_lapsed,
        NO_VALUE if change is None else b.Signed(number(change, "+"), change),
        whole(player.old_rating),
        str(player.games),
        number(player.score),
        whole(player.performance),
    ]


def marks(found: RatingList) -> list[str]:
    """What the marks in the list mean."""
    lines = []
    if any(player.provisional for player in found.players):
        by_deviation = _("* Provisional: the deviation is {rd} or more.", rd=glicko2.PROVISIONAL_DEVIATION)
        by_games = _("* Provisional: fewer than {games} games.", games=ESTABLISHED_GAMES)
        lines.append(by_deviation if found.settings.system is System.GLICKO2 else by_games)
    if any(member.lapsed for member in found.members.values()):
        lines.append(_("† Fell below FIDE’s floor, and is unrated from the next list."))
    return lines


def plain_table(players: Sequence[Standing]) -> b.Table:
    return b.Table(_("Rating list"), list(titles().values()), list(map(cells, players)), "rl")


def page_blocks(found: RatingList, form: Form) -> list[b.Block]:
    """Headings sort the list, and a name opens that player's statement."""
    chosen = form.text("view.sort")
    key, reverse = chosen.lstrip("-") if chosen.lstrip("-") in ORDER else "rank", chosen.startswith("-")
    wanted = name_key(form.text("view.find"))
    players = [p for p in found.players if wanted in name_key(p.name)] if wanted else found.players
    players = _sorted(players, key, reverse)
    page = Page.of(len(players), form, "view.players")
    rows = list(map(cells, players[page.part]))
    for row, player in zip(rows, players[page.part], strict=True):
        row[1] = b.Button(player.name, "view.player", player.name)
    headings = [
        b.Sorter(
            title,
            "view.sort",
            "-" * (not reverse if name == key else name not in _LOW_FIRST) + name,
            (name == key) * (-1 if reverse else 1),
        )
        for name, title in titles().items()
    ]
    return [b.Table(_("Rating list"), headings, rows, "rl"), page.controls]


def _sorted(players: Sequence[Standing], key: str, reverse: bool) -> list[Standing]:
    at = Standing._fields.index(key)
    known = [player for player in players if player[at] is not None]
    known.sort(
        key=lambda player: player.name.casefold() if key == "name" else getattr(player, key), reverse=reverse
    )
    return known + [player for player in players if player[at] is None]
