"""A chess game or event, as an answer."""

from collections.abc import Sequence

from elo_core.model.event import EventResult
from elo_core.present import blocks as b
from elo_core.present.i18n import _, number
from elo_core.present.working import (
    NO_VALUE,
    change_steps,
    games_data,
    games_table,
    notes_block,
    outcome_card,
    score_of,
    working_section,
)


def headline(label: str, result: EventResult, caption: str = "") -> b.Headline:
    caption = caption or _("Exactly {exact:+.2f} with K {k}", exact=result.exact_change, k=result.k)
    return b.Headline(label, number(result.new_rating), number(result.change, "+"), result.change, caption)


def blocks(
    result: EventResult,
    digits: str,
    outcomes: Sequence[tuple[EventResult, EventResult]] = (),
    remarks: Sequence[b.Block] = (),
    further: Sequence[b.Link] = (),
) -> list[b.Block]:
    """`digits` is how to show an expected score. `outcomes` are a single game's three, for both players."""
    facts = [
        b.Fact(_("Expected score"), number(result.expected_score, digits)),
        b.Fact(_("Your K"), number(result.k)),
    ]
    shown: list[b.Block]
    if outcomes:
        cards = [_card(result, *outcome) for outcome in outcomes]
        shown = [b.Cards(cards), b.Facts([*facts, b.Fact(_("Opponent’s K"), number(outcomes[0][1].k))])]
    else:
        score = b.Fact(_("Score"), score_of(result.score, len(result.games)))
        shown = [games_table(result, digits, "+.2f"), b.Facts([score, *facts]), *_performances(result)]
    # One game's performance says nothing, so it is not shown.
    working = working_section(change_steps(result) if outcomes else result.steps)
    return [*shown, *remarks, notes_block(result.notes), b.Controls(further), working]


def data(result: EventResult) -> dict[str, object]:
    found = result.performances
    return {
        "rating": result.rating,
        "new_rating": result.new_rating,
        "change": result.change,
        "exact_change": result.exact_change,
        "k": result.k,
        "score": result.score,
        "expected_score": result.expected_score,
        "performance": result.performance,
        "performances": found and {"fide": found.fide, "linear": found.linear, "exact": found.exact},
        "performance_interval": result.performance_interval,
        **games_data(result),
    }


def _card(result: EventResult, own: EventResult, opponent: EventResult) -> b.Card:
    lines = [_("You: {rating}", rating=own.new_rating), _("Opponent: {change:+}", change=opponent.change)]
    return outcome_card(own.score, result.score, own.change, lines)


def _performances(result: EventResult) -> list[b.Block]:
    if not result.performances:
        return []
    by_table, linear, exact = result.performances
    stand_in = _("FIDE's figure stands in at 0 % and 100 %.") if exact is None else ""
    facts = [
        b.Fact(_("Performance (FIDE)"), number(by_table)),
        b.Fact(_("Performance (linear)"), number(linear), stand_in),
    ]
    facts.sort(key=lambda fact: fact.value != number(result.performance or 0))  # the system's own leads
    facts.append(b.Fact(_("Performance (exact)"), NO_VALUE if exact is None else number(exact)))
    return [b.Facts(facts), b.Paragraph(_certainty(result))]


def _certainty(result: EventResult) -> str:
    low, high = result.performance_interval
    if high is None:
        return _(
            "A perfect score sets no upper limit: any true strength from {low} up could well give it.",
            low=low,
        )
    if low is None:
        return _(
            "A zero score sets no lower limit: any true strength up to {high} could well give it.", high=high
        )
    return _(
        "With this many games, any true strength from {low} to {high} could well give this score (confidence: 95 %).",
        low=low,
        high=high,
    )
