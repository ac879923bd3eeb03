"""Which of my shogi openings is the strongest, and which needs study?"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_core.analysis.corrections import Corrected
from elo_core.analysis.openings import Pool, analyse
from elo_core.analysis.own_games import find_own_games, frequent_names
from elo_core.errors import InputError
from elo_core.present import blocks as b
from elo_core.present import records
from elo_core.present.i18n import _, join_list
from elo_core.present.shogi import exports
from elo_core.present.shogi import openings as view
from elo_core.present.shogi.names import site_name
from elo_core.present.working import NO_VALUE, notes_data
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.game import Skipped
from elo_core.readers.names import split_names
from elo_core.tools.games import answer_from_games

NAMES_OFFERED = 4


class Openings(NamedTuple):
    pools: Sequence[Pool]
    skipped: Sequence[Skipped]


def calculate(corrected: Corrected, form: Form) -> Openings:
    start = form.get("start", values.parse_shogi_rating)
    form.check()
    names = split_names(form.text("player"))
    own, skipped = find_own_games(corrected.games, names)
    unmatched = any(record.code in ("not_own", "owner_unknown") for record in skipped)
    if unmatched and not own and not form.interactive:
        known = join_list([name for name, _count in frequent_names(corrected.games)[:NAMES_OFFERED]])
        raise InputError(
            "no_such_player" if names else "which_player", field="player", value=join_list(names), names=known
        )
    return Openings(analyse(own, start), [*corrected.skipped, *skipped])


def answer(form: Form, today: date) -> b.Report:
    return answer_from_games(form, lambda corrected: _report(corrected, form))


def _report(corrected: Corrected, form: Form) -> b.Report:
    pools, skipped = calculate(corrected, form)
    notes = corrected.collection.notes
    blocks: list[b.Block] = []
    if not pools:
        headline = b.Headline(_("No answer yet"), NO_VALUE, caption=_("None of your games was found."))
    elif form.interactive:
        # One pool at a time, because their figures are on different scales.
        pool = next((pool for pool in pools if f"={pool.site}" == form.text("view.site")), pools[0])
        sites = [(f"={p.site}", f"{site_name(p.site)} ({p.overall.tally.games})") for p in pools]
        headline = view.headline(pool)
        if len(pools) > 1:
            blocks.append(b.Controls([b.Choice("view.site", _("Site"), sites, f"={pool.site}")]))
        blocks += [*view.pool_blocks(pool), view.games_section(pool, corrected, form)]
    else:
        headline, blocks = view.headline(pools[0]), view.pool_blocks(pools[0])
        for pool in pools[1:]:
            head = view.headline(pool)
            blocks += [b.Paragraph(f"== {head.label}: {head.value}. {head.caption}"), *view.pool_blocks(pool)]
    if any(record.code in ("not_own", "owner_unknown") for record in skipped):
        blocks.append(_other_names(corrected, pools, form))
    blocks += [
        b.Paragraph(records.count_line(sum(pool.overall.tally.games for pool in pools), skipped)),
        records.file_notes(notes, form),
        *records.skipped_blocks(skipped, corrected, form, folded=bool(pools)),
    ]

    def data() -> dict[str, object]:
        return {
            "pools": list(map(exports.pool_data, pools)),
            "skipped": records.skipped_data(skipped),
            "notes": notes_data(notes),
        }

    return b.Report(headline, blocks, data, exports.files(pools) if pools else {})


def _other_names(corrected: Corrected, pools: Sequence[Pool], form: Form) -> b.Controls:
    """Offers the commonest names in the games that were not counted as the user's."""
    own = [name for pool in pools for name in pool.players]
    others = frequent_names(
        game for game in corrected.games if game.first not in own and game.second not in own
    )
    buttons = [
        b.Button(f"{name} ({count})", "player", ", ".join(dict.fromkeys([*own, name])))
        for name, count in others[:NAMES_OFFERED]
    ]
    return b.Controls([_("Is one of these you?"), *buttons])
