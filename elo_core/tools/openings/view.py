"""Ratings by opening, as an answer."""

from collections.abc import Sequence
from itertools import accumulate

from elo_core.analysis.records.corrections import Corrected
from elo_core.analysis.report.openings import RANK_GAPS, Group, Pool, Tally
from elo_core.analysis.report.own_games import OwnGame
from elo_core.fields.question import Context
from elo_core.model.interval import Estimate
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _, _n, _p, join_list, join_sentences, number
from elo_core.present.shogi_terms import GAME_TYPES, OPENINGS, label, site_name
from elo_core.present.working import NO_VALUE
from elo_core.tools.files.paging import Page
from elo_core.tools.files.view import result_choice

SPLIT_TITLES = {
    "opening": N_("My opening"),
    "opponent_opening": N_("Opponent’s opening"),
    "type": N_("Game type"),
    "side": N_("Side"),
}
_RANK_TITLES = {"stronger": N_("Higher rank"), "equal": N_("Same rank"), "weaker": N_("Lower rank")}
MOST_LINES = 8
MOST_IN_GRID = 12


def headline(pool: Pool) -> b.Headline:
    estimate, spec = _leading(pool, pool.overall), _spec(pool)
    assert estimate
    caption = _n(
        "{site}, {n} game. Likely range {range}.",
        "{site}, {n} games. Likely range {range}.",
        pool.overall.tally.games,
        site=" · ".join(filter(None, [join_list(pool.players[:3]), pool.site and site_name(pool.site)]))
        or site_name(""),
        range=_range(estimate, spec),
    )
    return b.Headline(
        _("Overall performance") if pool.rated else _("Overall win rate"),
        number(estimate.value, spec),
        caption=caption,
    )


def pool_blocks(pool: Pool) -> list[b.Block]:
    blocks: list[b.Block] = [b.Paragraph(_verdict(pool))]
    for split, title in SPLIT_TITLES.items():
        groups = pool.splits[split]
        if split == "opening" or any(group.key for group in groups):
            tables = [
                _split_table(pool, _(title), groups),
                *([] if pool.rated else _rank_table(_(title), groups)),
            ]
            chart = _chart(pool) if split == "opening" else []
            blocks.append(b.Section(split, _(title), [*tables, *chart], folded=split == "type"))
    if any(opponent for _own, opponent in pool.grid):
        blocks.append(b.Section("grid", _("My opening against the opponent’s"), [_grid(pool)]))
    return [*blocks, b.Notes(_notes(pool))]


def _leading(pool: Pool, group: Group) -> Estimate | None:
    return group.performance if pool.rated else group.tally.win_rate


def _spec(pool: Pool) -> str:
    return "" if pool.rated else ".0%"


def _range(estimate: Estimate, spec: str) -> str:
    return f"{number(estimate.low, spec)}–{number(estimate.high, spec)}"


def _record(tally: Tally) -> str:
    if tally.draws:
        return _("{wins}–{losses}, {draws} drawn", wins=tally.wins, losses=tally.losses, draws=tally.draws)
    return _("{wins}–{losses}", wins=tally.wins, losses=tally.losses)


def _verdict(pool: Pool) -> str:
    def named(split: str, verdict: int) -> str:
        return join_list([label(group.key) for group in pool.splits[split] if group.verdict == verdict])

    findings = [
        (N_("Worth studying: {names}. You do worse with it than chance explains."), named("opening", -1)),
        (N_("You do clearly worse against {names}."), named("opponent_opening", -1)),
        (N_("You do clearly better with {names}."), named("opening", 1)),
    ]
    sentences = [_(text, names=names) for text, names in findings if names]
    if not any(group.verdict for group in pool.splits["opening"]):
        several = sum(group.key is not None for group in pool.splits["opening"]) > 1
        noise = _("The differences between your openings are within the noise: chance alone could give them.")
        sentences.insert(0, noise if several else _("There are not two openings of yours to compare."))
    return join_sentences(sentences)


def _split_table(pool: Pool, title: str, groups: Sequence[Group]) -> b.Table:
    estimates = [estimate for group in groups if (estimate := _leading(pool, group))]
    low, high = min(e.low for e in estimates), max(e.high for e in estimates)
    verdicts = {
        1: _("clearly better"),
        -1: _("clearly worse"),
        0: _("within the noise") if len(groups) > 1 else "",
    }
    rows = []
    for group in groups:
        row: list[b.Cell] = [
            b.Detailed(label(group.key), verdicts[group.verdict] if group.key else "", group.verdict)
        ]
        if estimate := _leading(pool, group):
            bar = [(end - low) / (high - low or 1) for end in (estimate.low, estimate.value, estimate.high)]
            row.append(
                b.Detailed(number(estimate.value, _spec(pool)), _range(estimate, _spec(pool)), bar=bar)
            )
        else:
            row.append(NO_VALUE)
        row.append(b.Detailed(str(group.tally.games), _record(group.tally)))
        if pool.overall.history:
            row.append(NO_VALUE if group.running is None else number(group.running))
        rows.append(row)
    columns = [
        title,
        _("Performance") if pool.rated else _("Win rate"),
        _p("count", "Games"),
        _("Running R点"),
    ]
    return b.Table(title, columns[: len(rows[0])], rows)


def _rate_cell(tally: Tally | None, *, with_range: bool) -> b.Cell:
    if tally is None:
        return NO_VALUE
    detail = [_range(tally.win_rate, ".0%"), _record(tally)] if with_range else [_record(tally)]
    return b.Detailed(number(tally.win_rate.value, ".0%"), "\n".join(detail))


def _rank_table(title: str, groups: Sequence[Group]) -> list[b.Table]:
    rows = [
        [label(group.key), *(_rate_cell(group.by_rank.get(gap), with_range=True) for gap in RANK_GAPS)]
        for group in groups
        if group.by_rank
    ]
    columns = [_("Win rate against"), *(_(_RANK_TITLES[gap]) for gap in RANK_GAPS)]
    return [b.Table(_("{title}, by the opponent’s rank", title=title), columns, rows)] if rows else []


def _grid(pool: Pool) -> b.Table:
    own, theirs = (
        [group.key for group in pool.splits[s][:MOST_IN_GRID]] for s in ("opening", "opponent_opening")
    )
    rows = [[label(a), *(_rate_cell(pool.grid.get((a, c)), with_range=False) for c in theirs)] for a in own]
    return b.Table(_("My opening against the opponent’s"), [_("Mine ↓ Theirs →"), *map(label, theirs)], rows)


def _chart(pool: Pool) -> list[b.Chart]:
    games = pool.overall.games
    days = [game.game.date.toordinal() for game in games if game.game.date]
    dated = len(days) == len(games) and days[-1] - days[0] > 7
    x = dict(zip(map(id, games), days if dated else range(1, len(games) + 1), strict=True))
    running = pool.rated and bool(pool.overall.history)
    series = []
    for group in pool.splits["opening"][:MOST_LINES]:
        lead = zip(group.games, accumulate(2 * game.score - 1 for game in group.games), strict=True)
        if points := [(x[id(game)], value) for game, value in (group.history if running else lead)]:
            series.append(b.Series(label(group.key), points))
    title = _("Running R点 by opening") if running else _("Wins minus losses, by opening")
    return [b.Chart(title, _("Date") if dated else _("Game"), series, dated)] if len(games) > 1 else []


def _notes(pool: Pool) -> list[str]:
    notes = [_("Your games are those of: {names}.", names=join_list(pool.players))] if pool.players else []
    notes.append(_("The range under a figure holds your true level 19 times out of 20."))
    unrated = sum(game.opponent.rating is None for game in pool.overall.games)
    if not pool.rated:
        notes.append(
            _("Most of these records give no rating, so win rates lead. A draw counts as half a win.")
        )
    elif unrated:
        notes.append(_("Games with no opponent’s rating ({count}) count only in the record.", count=unrated))
    if pool.overall.history:
        notes.append(
            _(
                "The running R点 starts at {start}. It is our own yardstick, not a site’s rating.",
                start=pool.start,
            )
        )
    elif pool.rated:
        notes.append(_("Give a starting rating to get a running R点 too."))
    return notes


def games_section(pool: Pool, corrected: Corrected, context: Context) -> b.Section:
    """The games, newest first, with a menu for each label."""
    page = Page.of(len(pool.overall.games), context, "games", size=20)
    running = {id(game): value for group in pool.splits["opening"] for game, value in group.history}
    # The user's own names for openings are offered beside ours.
    openings = [
        *OPENINGS,
        *(g.key for s in ("opening", "opponent_opening") for g in pool.splits[s][:30] if g.key),
    ]
    types = [*GAME_TYPES, *(group.key for group in pool.splits["type"][:30] if group.key)]

    def menu(game: OwnGame, what: str, split: str, keys: list[str], value: str | None) -> b.Choice:
        options = [(key or "", label(key)) for key in dict.fromkeys([*keys, value])]
        return b.Choice(corrected.field(game.game, what), _(SPLIT_TITLES[split]), options, value or "")

    rows: list[list[b.Cell]] = [
        [
            b.Detailed(game.opponent.name or NO_VALUE, f"{game.game.date or ''}\n{game.game.source}".strip()),
            menu(game, f"opening{game.side}", "opening", openings, game.own.opening),
            menu(game, f"opening{1 - game.side}", "opponent_opening", openings, game.opponent.opening),
            menu(game, "type", "type", types, game.details.game_type),
            result_choice(game.game, corrected, side=game.side),
            str(running.get(id(game), NO_VALUE)),
        ]
        for game in pool.overall.games[::-1][page.part]
    ]
    titles = [_(SPLIT_TITLES[split]) for split in ("opening", "opponent_opening", "type")]
    table = b.Table(_("Games"), [_("Opponent"), *titles, _("Result"), _("Running R点")], rows, "lllll")
    return b.Section("games", _("Check and correct the games"), [table, page.controls], folded=True)
