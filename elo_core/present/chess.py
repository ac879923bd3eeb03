"""A chess game or event, as an answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from elo_core.present import blocks as b
from elo_core.present.i18n import _, number
from elo_core.present.working import (
    NO_VALUE,
    change_steps,
    games_table,
    notes_block,
    result_data,
    result_name,
    score_of,
    working_section,
)
from elo_core.rules.event import EventResult


class Outcome(NamedTuple):
    """One way a single game could end, for both players."""

    own: EventResult
    opponent: EventResult


def report(
    result: EventResult,
    *,
    fide: bool,
    outcomes: Sequence[Outcome] = (),
    other: EventResult | None = None,
    further: Sequence[b.Link] = (),
) -> b.Report:
    """`other` is the same event under the other system."""
    digits = ".2f" if fide else ".3f"
    blocks: list[b.Block] = [_outcomes(result, outcomes) if outcomes else games_table(result, digits, "+.2f")]
    blocks.append(_facts(result, digits, outcomes[0].opponent if outcomes else None))
    if not outcomes and result.performances:
        blocks += [_performances(result, fide), b.Paragraph(_certainty(result))]
    if other and other.new_rating != result.new_rating:
        template = (
            _("The classic curve, in place of FIDE's table, gives {rating} ({change:+}).")
            if fide
            else _("FIDE's rules, with a table in place of the curve, give {rating} ({change:+}).")
        )
        blocks.append(b.Paragraph(_(template, rating=other.new_rating, change=other.change)))
    # One game's performance says nothing, so it is not shown.
    blocks += [
        notes_block(result.notes),
        b.Controls(further),
        working_section(change_steps(result) if outcomes else result.steps),
    ]
    headline = b.Headline(
        _("New FIDE rating") if fide else _("New Elo rating"),
        number(result.new_rating),
        number(result.change, "+"),
        result.change,
        _("Exactly {exact:+.2f} with K {k}", exact=result.exact_change, k=result.k),
    )
    return b.Report(headline, blocks, lambda: data(result))


def data(result: EventResult) -> dict[str, object]:
    return result_data(result) | {"performances": result.performances and result.performances._asdict()}


def _outcomes(result: EventResult, outcomes: Sequence[Outcome]) -> b.Cards:
    return b.Cards(
        [
            b.Card(
                result_name(own.score),
                number(own.change, "+"),
                own.change,
                [
                    _("You: {rating}", rating=own.new_rating),
                    _("Opponent: {change:+}", change=opponent.change),
                ],
                chosen=own.score == result.score,
            )
            for own, opponent in outcomes
        ]
    )


def _facts(result: EventResult, digits: str, opponent: EventResult | None) -> b.Facts:
    facts = [b.Fact(_("Expected score"), number(result.expected_score, digits))]
    if opponent:
        return b.Facts(
            [*facts, b.Fact(_("Your K"), number(result.k)), b.Fact(_("Opponent’s K"), number(opponent.k))]
        )
    score = b.Fact(_("Score"), score_of(result.score, len(result.games)))
    return b.Facts([score, *facts, b.Fact(_("Your K"), number(result.k))])


def _performances(result: EventResult, fide: bool) -> b.Facts:
    assert result.performances
    fide_figure, linear, exact = result.performances
    stand_in = _("FIDE's figure stands in at 0 % and 100 %.") if exact is None else ""
    facts = [
        b.Fact(_("Performance (FIDE)"), number(fide_figure)),
        b.Fact(_("Performance (linear)"), number(linear), stand_in),
    ]
    exact_fact = b.Fact(_("Performance (exact)"), NO_VALUE if exact is None else number(exact))
    return b.Facts([*(facts if fide else reversed(facts)), exact_fact])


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
