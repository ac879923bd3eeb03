"""A pool's report: the findings, the history, then one chart of ranges."""

from collections.abc import Sequence

from elo_core.analysis.report.groups import Group
from elo_core.analysis.report.openings import RANKS, Pool
from elo_core.analysis.report.uncertainty import FEWEST_TO_COMPARE
from elo_core.model.interval import Estimate
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _, _n, _p, join_list, number
from elo_core.present.shogi_terms import rank_name
from elo_core.present.working import NO_VALUE
from elo_core.tools.openings.terms import COLOURS, SPLIT_TITLES, finding_text, label, pool_name, record

ROWS_ALWAYS_SHOWN = 6
MOST_ROWS = 100
HALF_AXIS = 400
_SHOGI_VIEWS = {
    "opening": (N_("Mine"), ("opening", "strategy")),
    "opponent": (N_("Theirs"), ("opponent_opening", "opponent_strategy")),
    "castle": (N_("Castle"), ("castle",)),
    "type": (N_("Game type"), ("type", "side")),
}
_VERDICTS = {1: N_("clearly better"), -1: N_("clearly worse"), 0: N_("within the noise")}

Rows = Sequence[tuple[str, Group]]
"""Groups, each with its split."""


def headline(pool: Pool) -> b.Headline:
    estimate = _leading(pool, pool.overall)
    assert estimate
    named = [join_list(pool.players[:3]), (pool.site or pool.band or not pool.players) and pool_name(pool)]
    caption = _n(
        "{site}, {n} game. Likely range {range}.",
        "{site}, {n} games. Likely range {range}.",
        pool.overall.tally.games,
        site=" · ".join(name for name in named if name),
        range=_range(pool, estimate),
    )
    title = _("R点 on the ranks’ scale") if pool.scale == RANKS else _("Overall performance")
    return b.Headline(
        title if pool.scale else _("Overall win rate"), _figure(pool, estimate.value), caption=caption
    )


def pool_blocks(pool: Pool, chosen: str | None = None) -> list[b.Block]:
    """A page shows the `chosen` table, with a switch to the others. With None, all are given."""
    views = _views(pool)
    blocks = [*_findings(pool), *_history(pool)]
    if chosen is not None:
        chosen = chosen if chosen in views else next(iter(views), "")
        switch = [
            b.Button(title, "view.split", key, pressed=key == chosen) for key, (title, _rows) in views.items()
        ]
        blocks.append(b.Controls(switch))
    for key, (title, rows) in views.items():
        if chosen in (None, key):
            blocks += _endings(pool, rows, chosen) if key == "ending" else _ranges(pool, title, rows, chosen)
    return [*blocks, b.Notes(_notes(pool))]


def _views(pool: Pool) -> dict[str, tuple[str, Rows]]:
    def rows(*splits: str) -> Rows:
        found = {group.key: (split, group) for split in splits[::-1] for group in pool.splits[split]}
        return sorted(found.values(), key=lambda row: splits.index(row[0]))

    if pool.is_shogi:
        views = {key: (_(title), rows(*splits)) for key, (title, splits) in _SHOGI_VIEWS.items()}
    else:
        every = rows("side", "opening")
        views = {
            colour: (_(title), [row for row in every if (row[1].key or "").rpartition(":")[2] == colour])
            for colour, title in COLOURS.items()
        }
    views["ending"] = _("Ending"), rows("ending")
    return {key: view for key, view in views.items() if any(group.key for _split, group in view[1])}


def _findings(pool: Pool) -> list[b.Block]:
    texts = list(map(finding_text, pool.findings))
    groups = [group for split, each in pool.splits.items() for group in each if split != "side"]
    if not any(group.verdict for group in groups):
        noise = _("The differences between your openings are within the noise: chance alone could give them.")
        texts.append(
            noise if any(g.tested for g in groups) else _("There are too few games to compare your openings.")
        )
    return list(map(b.Paragraph, texts))


def _history(pool: Pool) -> list[b.Block]:
    if not pool.peak or len(pool.history) < 2:
        return []
    days = [
        game.game.date.toordinal() + int(game.game.time[:2] or 0) / 24
        for game, _level in pool.history
        if game.game.date
    ]
    dated = len(days) == len(pool.history) and days[-1] - days[0] > 7
    places = days if dated else range(1, len(pool.history) + 1)
    points = [(place, level) for place, (_game, level) in zip(places, pool.history, strict=True)]
    title = _("Your rank, as R点") if pool.scale == RANKS else _("Rating history")
    facts = [
        b.Fact(
            name,
            rank_name(g.own.rank or 0) if pool.scale == RANKS else number(g.own.rating or 0),
            str(g.game.date or ""),
        )
        for name, g in (
            (_("First"), pool.history[0][0]),
            (_("Peak"), pool.peak),
            (_("Latest"), pool.history[-1][0]),
        )
    ]
    return [
        b.Chart(title, _("Date") if dated else _("Game"), [b.Series(title, points)], dated),
        b.Facts(facts),
    ]


def _leading(pool: Pool, group: Group) -> Estimate | None:
    return group.performance if pool.scale else group.tally.win_rate


def _figure(pool: Pool, value: float) -> str:
    return number(value, "" if pool.scale else ".0%")


def _range(pool: Pool, estimate: Estimate) -> str:
    return f"{_figure(pool, estimate.low)}–{_figure(pool, estimate.high)}"


def _name(split: str, group: Group, chosen: str | None) -> b.Cell:
    name = _("All games") if group.key in COLOURS else label(split, group.key, with_colour=False)
    return name if chosen is None else b.Button(name, "view.group", f"{split}:{group.key or ''}")


def _ranges(pool: Pool, title: str, groups: Rows, chosen: str | None) -> list[b.Block]:
    """Every table has the same axis, about the player's overall level."""
    middle = round(pool.overall.performance.value, -2) if pool.scale and pool.overall.performance else 0.5
    reach = HALF_AXIS if pool.scale else 0.5

    def row(split: str, group: Group) -> list[b.Cell]:
        figure: b.Cell = NO_VALUE
        if found := _leading(pool, group):
            bar = [
                max(0, min(1, (end - middle + reach) / reach / 2))
                for end in (found.low, found.value, found.high)
            ]
            verdict = (
                _(_VERDICTS[group.verdict]) if group.tested else _("too few to tell") if group.key else ""
            )
            figure = b.Detailed(
                _figure(pool, found.value), f"{_range(pool, found)}\n{verdict}".strip(), group.verdict, bar
            )
        running = (
            [NO_VALUE if group.running is None else number(group.running)] if pool.overall.history else []
        )
        return [
            _name(split, group, chosen),
            figure,
            b.Detailed(str(group.tally.games), record(group.tally).replace(", ", "\n")),
            *running,
        ]

    ticks = [_figure(pool, middle + step * reach) for step in (-1, 0, 1)]
    heading = _(SPLIT_TITLES[groups[0][0]]) if pool.is_shogi else title
    columns: list[str | b.Axis] = [
        heading,
        b.Axis(_("Performance") if pool.scale else _("Win rate"), ticks),
        _p("count", "Games"),
    ]
    columns += [_("Running R点")] * bool(pool.overall.history)
    is_long = len(groups) > ROWS_ALWAYS_SHOWN and any(
        g.tally.games >= FEWEST_TO_COMPARE for _split, g in groups
    )
    rare = [each for each in groups if is_long and each[1].tally.games < FEWEST_TO_COMPARE]
    usual = [each for each in groups if not is_long or each[1].tally.games >= FEWEST_TO_COMPARE]
    table = b.Table(heading, columns, [row(*each) for each in usual[:MOST_ROWS]])
    more = _("Rarely played ({count})", count=len(rare))
    folded = b.Section(
        "rare", more, [b.Table(more, columns, [row(*each) for each in rare[:MOST_ROWS]])], folded=True
    )
    return [table, folded] if rare else [table]


def _endings(pool: Pool, groups: Rows, chosen: str | None) -> list[b.Block]:
    def share(count: int, total: int) -> b.Cell:
        return b.Detailed(str(count), number(count / total, ".0%")) if count else "0"

    whole = pool.overall.tally
    rows = [
        [
            _name(split, g, chosen),
            share(g.tally.wins, whole.wins),
            share(g.tally.losses, whole.losses),
            str(g.tally.draws),
        ]
        for split, g in groups
    ]
    return [b.Table(_("Ending"), [_("Ending"), _("Wins"), _("Losses"), _("Draws")], rows)]


def _notes(pool: Pool) -> list[str]:
    unrated = sum(game.opponent.rating is None for game in pool.overall.games)
    texts = {
        _("The range under a figure holds your true level 19 times out of 20."): True,
        _(
            "These records give ranks, so the figures are on the ranks’ scale. They are not the site’s rating."
        ): (pool.scale == RANKS),
        _(
            "Most of these records give no rating, so win rates lead. A draw counts as half a win."
        ): not pool.scale,
        _("Games with no opponent’s rating ({count}) count only in the record.", count=unrated): pool.rated
        and unrated,
        _(
            "The running R点 starts at {start}. It is our own yardstick, not a site’s rating.",
            start=pool.start,
        ): (pool.overall.history),
        _("Give a starting rating to get a running R点 too."): pool.is_shogi
        and pool.scale
        and not pool.overall.history,
    }
    return [text for text, applies in texts.items() if applies]
