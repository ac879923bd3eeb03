"""The games behind a report or one of its rows, newest first, with a menu for each label."""

import re
from collections.abc import Iterable

from elo_core.analysis.records.corrections import Corrected
from elo_core.analysis.report.openings import Pool
from elo_core.analysis.report.own_games import OwnGame
from elo_core.fields.question import Context
from elo_core.present import blocks as b
from elo_core.present.i18n import _
from elo_core.present.shogi_terms import CASTLES, GAME_TYPES, OPENINGS, STRATEGIES
from elo_core.present.working import NO_VALUE, place_name
from elo_core.tools.files.paging import Page
from elo_core.tools.files.view import result_choice
from elo_core.tools.openings.terms import SPLIT_TITLES, label

NONE = "-"
_LINK = re.compile(r"https://[\w.-]+/[\w./?=&%#-]+")


def section(pool: Pool, corrected: Corrected, context: Context) -> b.Section:
    split, _colon, key = context.view.get("group", "").partition(":")
    group = next((each for each in pool.splits.get(split, ()) if (each.key or "") == key), None)
    games = (group or pool.overall).games
    page = Page.of(len(games), context, "games", size=20)
    # The user's own names for openings are offered beside ours.
    own = [g.key for name in ("opening", "opponent_opening") for g in pool.splits[name][:30] if g.key]
    types = [*GAME_TYPES, *(g.key for g in pool.splits["type"][:30] if g.key)]

    def menu(
        game: OwnGame, what: str, split: str, keys: Iterable[str], values: Iterable[str | None]
    ) -> b.Choice:
        now = ",".join(filter(None, values))
        options = [
            (each, ", ".join(label(split, k or None) for k in each.split(",")))
            for each in dict.fromkeys([*keys, now])
        ]
        options = [(each, _("None of them") if each == NONE else text) for each, text in options]
        return b.Choice(corrected.field(game.game, what), _(SPLIT_TITLES[split]), options, now)

    def labels(game: OwnGame) -> list[b.Cell]:
        if not game.details:
            return [label("opening", game.own.opening)]
        return [
            menu(game, f"opening{game.side}", "opening", [*OPENINGS, *own], [game.own.opening]),
            menu(
                game, f"strategies{game.side}", "strategy", [*STRATEGIES, NONE], game.own.strategies or [NONE]
            ),
            menu(game, f"castles{game.side}", "castle", [*CASTLES, NONE], game.own.castles or [NONE]),
            menu(
                game,
                f"opening{1 - game.side}",
                "opponent_opening",
                [*OPENINGS, *own],
                [game.opponent.opening],
            ),
            menu(game, "type", "type", types, [game.details.game_type]),
        ]

    rows = [
        [_opponent(game), result_choice(game.game, corrected, side=game.side), _link(game), *labels(game)]
        for game in games[::-1][page.part]
    ]
    splits = ("opening", "strategy", "castle", "opponent_opening", "type") if pool.is_shogi else ("opening",)
    columns = [_("Opponent"), _("Result"), _("Ending"), *(_(SPLIT_TITLES[name]) for name in splits)]
    blocks: list[b.Block] = [b.Table(_("Games"), columns, rows, "l" * len(columns)), page.controls]
    if not group:
        return b.Section("games", _("Check and correct the games"), blocks, folded=True)
    title = f"{label(split, group.key)} ({len(games)})"
    return b.Section(
        f"games:{split}:{key}", title, [*blocks, b.Controls([b.Button(_("All games"), "view.group", "")])]
    )


def _opponent(game: OwnGame) -> b.Cell:
    return b.Detailed(
        game.opponent.name or NO_VALUE, f"{game.game.date or ''}\n{place_name(game.game.source)}".strip()
    )


def _link(own: OwnGame) -> b.Cell:
    game = own.game
    address, text = game.chess.link if game.chess else game.about.link, label("ending", game.ending)
    return b.Link(f"{text} ↗", address) if _LINK.fullmatch(address) else text
