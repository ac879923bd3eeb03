"""A first FIDE rating, as an answer."""

from __future__ import annotations

from typing import NamedTuple

from elo_core.present import blocks as b
from elo_core.present.i18n import _, _n
from elo_core.present.working import NO_VALUE, needed_of, notes_block, score_of, working_data, working_section
from elo_core.rules.fide.first_rating import FEWEST_GAMES, POOLED_MONTHS, FirstResult


class Prospect(NamedTuple):
    """The least score in `games` more that gets onto the list. `assumed_opponent` stands in for unnamed ones."""

    games: int
    score_needed: float | None
    assumed_opponent: int | None


def report(result: FirstResult, prospect: Prospect | None, floor: int) -> b.Report:
    missing = _missing(result, floor)
    headline = b.Headline(
        _("First FIDE rating") if result.new_rating else _("Estimate so far"),
        NO_VALUE if result.estimate is None else str(result.estimate),
        caption=_("Not enough for the list yet.") if missing else _("Enough for the next list."),
    )
    facts = [b.Fact(_("Score"), score_of(result.score, len(result.games)))]
    blocks: list[b.Block] = [b.Facts(facts), b.Notes(missing)]
    if prospect:
        needed = needed_of(prospect.score_needed, prospect.games)
        against = prospect.assumed_opponent
        hint = _("against opponents rated {rating}", rating=against) if against else _("in the games to play")
        facts.append(b.Fact(_("Score that gets onto the list"), needed, hint))
    blocks += [
        notes_block(result.notes),
        b.Paragraph(_("Games count if they were played within {months} months.", months=POOLED_MONTHS)),
        *([working_section(result.steps)] if result.steps else []),
    ]

    def data() -> dict[str, object]:
        games = [
            {"number": game.number, "opponent": game.opponent, "score": game.score} for game in result.games
        ]
        return {
            **result._asdict(),
            "change": None,
            "games": games,
            "left_out": [game._asdict() for game in result.left_out],
            "missing": missing,
            "prospect": prospect and prospect._asdict(),
            **working_data(result.steps, result.notes),
        }

    return b.Report(headline, blocks, data)


def _missing(result: FirstResult, floor: int) -> list[str]:
    missing = []
    if result.games_missing:
        missing.append(
            _n(
                "Still needed: {n} more game against a rated opponent, to make {games}.",
                "Still needed: {n} more games against rated opponents, to make {games}.",
                result.games_missing,
                games=FEWEST_GAMES,
            )
        )
    if result.games and not result.score:
        missing.append(_("Still needed: at least a draw. A first event with no score is disregarded."))
    if result.estimate is not None and result.estimate < floor:
        missing.append(_("Still needed: an estimate of at least {floor}.", floor=floor))
    return missing
