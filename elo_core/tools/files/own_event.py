"""Which of my events is in these files? Each opens in the calculator that fits it."""

from collections import Counter
from collections.abc import Sequence

from elo_core.analysis.records.collection import Records
from elo_core.analysis.records.events import Event, find_events
from elo_core.fields.declared import Field
from elo_core.fields.games import MAX_ROWS, pairing_pairs
from elo_core.fields.kinds import Text
from elo_core.fields.question import Context
from elo_core.model.game import Game
from elo_core.model.names import is_anonymous, name_key
from elo_core.model.pairing import Pairing
from elo_core.model.rounding import round_half_away
from elo_core.present import blocks as b
from elo_core.present import links
from elo_core.present.i18n import N_, _, _n
from elo_core.present.working import NO_VALUE, score_of
from elo_core.tools.files import view
from elo_core.tools.files.paging import Page
from elo_core.tools.files.question import FilesQuestion

MOST_NAMES = 30
EVENTS_A_PAGE = 10


class OwnEvent(FilesQuestion[Records]):
    page = "from-file/"
    files_prompt = N_("Drop a PGN or TRF file, a sheet of results or shogi records here.")

    player: Field[str] = Field(Text(), N_("Your name"), default="", placeholder=N_("or part of it"))

    def answer(self, context: Context) -> Records:
        return self.corrected(context).records

    def report(self, result: Records, context: Context) -> b.Report:
        counts, wanted = Counter(name for game in result.games for name in game.names), self.player
        matches = [
            n for n, _count in counts.most_common() if name_key(wanted) in name_key(n) and not is_anonymous(n)
        ]
        # An export of one's own games has the user in every one.
        everywhere = [name for name in matches if counts[name] == len(result.games)]
        chosen = (
            [wanted] if wanted in counts else everywhere if len(everywhere) == 1 and not wanted else matches
        )
        blocks: list[b.Block]
        if len(chosen) == 1:
            events = find_events([game for game in result.games if chosen[0] in game.names], context.today)[
                ::-1
            ]
            caption = _n(
                "{n} event. Open it in the calculator.",
                "{n} events. Open one in the calculator.",
                len(events),
            )
            headline = b.Headline(_("Player"), chosen[0], caption=caption)
            page = Page.of(len(events), context, "events", EVENTS_A_PAGE)
            blocks = [*(_event_section(event, chosen[0]) for event in events[page.part]), page.controls]
        else:
            caption = (
                _("Choose your name, or type part of it.") if chosen else _("No player has such a name.")
            )
            headline = b.Headline(_("No answer yet"), NO_VALUE, caption=caption)
            more = (
                [_("And {count} more.", count=len(chosen) - MOST_NAMES)] if len(chosen) > MOST_NAMES else []
            )
            blocks = [
                b.Controls([*(b.Button(name, "player", name) for name in sorted(chosen[:MOST_NAMES])), *more])
            ]
        blocks += view.account(
            len(result.games), result.skipped, result.notes, self.corrected(context), context
        )
        return b.Report(headline, [*blocks, *self.reading(result.understood, context)])


def _event_section(event: Event, name: str) -> b.Section:
    games: Sequence[Game] = event.games[:MAX_ROWS]
    sides = [int(game.second == name) for game in games]
    own = [
        rating
        for game, side in zip(games, sides, strict=True)
        if (rating := game.sides[side].rating) is not None
    ]
    pairings = [_pairing(game, side) for game, side in zip(games, sides, strict=True)]
    first = games[0]
    fields: links.Pairs = [("rating", str(round_half_away(own[0])) if own else "")]
    if first.shogi:
        page, note = "shogi/", ""
        fields += [
            field
            for p, game, side in zip(pairings, games, sides, strict=True)
            for field in _shogi_row(p, game, side)
        ]
    elif first.site:
        page = ""
        note = _(
            "These are {site} ratings, not FIDE’s. Classic Elo gives only a rough idea of the change.",
            site=first.site,
        )
        fields.append(("system", "classic"))
    else:
        page = "" if own else "first-rating/"
        note = _(
            "Check that the file’s ratings are FIDE’s, and choose the rating list if it is not standard."
        )
        fields += [("date", str(event.start))] if first.date else []
        fields += [("born", str(born))] if own and (born := first.sides[sides[0]].born) else []
    if not first.shogi:
        fields += [field for pairing in pairings for field in pairing_pairs(pairing)]
    facts = [
        b.Fact(_("Score"), score_of(sum(pairing.score for pairing in pairings), len(games))),
        b.Fact(_("Your rating"), fields[0][1] or _("Unrated")),
    ]
    link = b.Link(_("Open in the calculator"), links.between(OwnEvent.page, page, fields))
    inner: list[b.Block] = [b.Facts(facts), b.Notes([note] if note else []), b.Controls([link])]
    title = (event.name or first.file) + (f" ({event.start})" if first.date else "")
    return b.Section(title, title, inner)


def _pairing(game: Game, side: int) -> Pairing:
    _own, opponent, score = game.seen_from(side)
    return Pairing.against(opponent.rating and round_half_away(opponent.rating), score)


def _shogi_row(pairing: Pairing, game: Game, side: int) -> links.Pairs:
    opponent, result = pairing_pairs(pairing)[:2]
    handicap = game.shogi and game.shogi.handicap
    row = [opponent if opponent[1] else ("opponent", "unrated"), result]
    return [*row, ("handicap", f"{'give' if side else 'receive'}-{handicap}")] if handicap else row
