"""Which of my events is in these files? Each opens in the calculator that fits it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from datetime import date

from elo_core.analysis.corrections import Corrected
from elo_core.analysis.events import Event, find_events
from elo_core.present import blocks as b
from elo_core.present import links, records
from elo_core.present.i18n import _, _n
from elo_core.present.working import NO_VALUE, score_of
from elo_core.readers.form import MAX_ROWS, Fields, Form
from elo_core.readers.game import Game
from elo_core.readers.names import is_anonymous, name_key
from elo_core.rules.pairing import Pairing
from elo_core.rules.rounding import round_half_away
from elo_core.tools.games import answer_from_games

MOST_NAMES = 30
EVENTS_A_PAGE = 10


def answer(form: Form, today: date) -> b.Report:
    return answer_from_games(form, lambda corrected: _report(corrected, form, today))


def _report(corrected: Corrected, form: Form, today: date) -> b.Report:
    counts = Counter(name for game in corrected.games for name in game[:2])
    wanted = form.text("player")
    matches = [
        n for n, _count in counts.most_common() if name_key(wanted) in name_key(n) and not is_anonymous(n)
    ]
    # An export of one's own games has the user in every one.
    everywhere = [name for name in matches if counts[name] == len(corrected.games)]
    chosen = [wanted] if wanted in counts else everywhere if len(everywhere) == 1 and not wanted else matches
    blocks: list[b.Block]
    if len(chosen) == 1:
        events = find_events([game for game in corrected.games if chosen[0] in game[:2]], today)[::-1]
        caption = _n(
            "{n} event. Open it in the calculator.", "{n} events. Open one in the calculator.", len(events)
        )
        headline = b.Headline(_("Player"), chosen[0], caption=caption)
        page = records.Page.of(len(events), form, "view.events", EVENTS_A_PAGE)
        blocks = [block for event in events[page.part] for block in _event_blocks(event, chosen[0])] + [
            page.controls
        ]
    else:
        caption = _("Choose your name, or type part of it.") if chosen else _("No player has such a name.")
        headline = b.Headline(_("No answer yet"), NO_VALUE, caption=caption)
        more = [_("And {count} more.", count=len(chosen) - MOST_NAMES)] * (len(chosen) > MOST_NAMES)
        blocks = [
            b.Controls([*(b.Button(name, "player", name) for name in sorted(chosen[:MOST_NAMES])), *more])
        ]
    blocks += [
        b.Paragraph(records.count_line(len(corrected.games), corrected.skipped)),
        records.file_notes(corrected.collection.notes, form),
        *records.skipped_blocks(corrected.skipped, corrected, form),
    ]
    return b.Report(headline, blocks)


def _event_blocks(event: Event, name: str) -> list[b.Block]:
    games: Sequence[Game] = event.games[:MAX_ROWS]
    sides = [int(game.second == name) for game in games]
    own = [rating for game, side in zip(games, sides, strict=True) if (rating := game[4:6][side]) is not None]
    pairings = [_pairing(game, side) for game, side in zip(games, sides, strict=True)]
    first = games[0]
    fields: Fields = [("rating", str(round_half_away(own[0])) if own else "")]
    if first.shogi:
        tool, note = "shogi", ""
        fields += [
            field
            for p, game, side in zip(pairings, games, sides, strict=True)
            for field in _shogi_row(p, game, side)
        ]
    elif first.site:
        tool = "chess"
        note = _(
            "These are {site} ratings, not FIDE’s. Classic Elo gives only a rough idea of the change.",
            site=first.site,
        )
        fields.append(("system", "classic"))
    else:
        tool = "chess" if own else "first"
        note = _(
            "Check that the file’s ratings are FIDE’s, and choose the rating list if it is not standard."
        )
        fields += [("date", str(event.start))] * bool(first.date)
        fields += [("born", str(first.born[sides[0]]))] if own and first.born and first.born[sides[0]] else []
    if not first.shogi:
        fields += [field for pairing in pairings for field in links.pairing_fields(pairing)]
    facts = [
        b.Fact(_("Score"), score_of(sum(pairing.score for pairing in pairings), len(games))),
        b.Fact(_("Your rating"), fields[0][1] or _("Unrated")),
    ]
    link = b.Link(_("Open in the calculator"), links.between("event", tool, fields[tool == "first" :]))
    inner: list[b.Block] = [b.Facts(facts), b.Notes([note] if note else []), b.Controls([link])]
    title = (event.name or first.file) + f" ({event.start})" * bool(first.date)
    return [b.Section(title, title, inner)]


def _pairing(game: Game, side: int) -> Pairing:
    opponent, score = game[4:6][1 - side], 1 - game.score if side else game.score
    return Pairing.against(opponent and round_half_away(opponent), score)


def _shogi_row(pairing: Pairing, game: Game, side: int) -> Fields:
    opponent, result = links.pairing_fields(pairing)[:2]
    handicap = game.shogi and game.shogi.handicap
    row = [opponent if opponent[1] else ("opponent", "unrated"), result]
    return [*row, ("handicap", f"{'give' if side else 'receive'}-{handicap}")] if handicap else row
