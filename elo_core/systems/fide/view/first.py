"""A first FIDE rating, as an answer."""

from elo_core.present import blocks as b
from elo_core.present.i18n import _, _n
from elo_core.present.working import NO_VALUE, games_data, needed_of, notes_block, score_of, working_section
from elo_core.systems.fide.rules.first_rating import FEWEST_GAMES, POOLED_MONTHS, FirstResult


def report(result: FirstResult) -> b.Report:
    missing, prospect = _missing(result), result.prospect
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
        hint = (
            _("in a further event, against opponents rated {rating}", rating=against)
            if against
            else _("in the games to play")
        )
        facts.append(b.Fact(_("Score that gets onto the list"), needed, hint))
    blocks += [
        notes_block(result.notes),
        b.Paragraph(_("Games count if they were played within {months} months.", months=POOLED_MONTHS)),
        *([working_section(result.steps)] if result.steps else []),
    ]
    return b.Report(headline, blocks)


def data(result: FirstResult) -> dict[str, object]:
    prospect = result.prospect
    return {
        "new_rating": result.new_rating,
        "estimate": result.estimate,
        "change": None,
        "score": result.score,
        "games_missing": result.games_missing,
        "missing": _missing(result),
        "prospect": prospect
        and {
            "games": prospect.games,
            "score_needed": prospect.score_needed,
            "assumed_opponent": prospect.assumed_opponent,
        },
        **games_data(result),
        "games": result.rows(),
    }


def _missing(result: FirstResult) -> list[str]:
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
        missing.append(_("Still needed: at least a draw."))
    if result.estimate is not None and result.estimate < result.floor:
        missing.append(_("Still needed: an estimate of at least {floor}.", floor=result.floor))
    return missing
