"""A Glicko-2 period, as an answer."""

from collections.abc import Sequence

from elo_core.present import blocks as b
from elo_core.present.i18n import _, number
from elo_core.present.working import games_data, games_table, notes_block, outcome_card, working_section
from elo_core.systems.glicko2.rules import Glicko2Result


def report(result: Glicko2Result, outcomes: Sequence[Glicko2Result]) -> b.Report:
    """`outcomes` are the win, the draw and the loss, for a single game."""
    cards = [
        outcome_card(
            outcome.score,
            result.score,
            outcome.change,
            [_("You: {rating}", rating=number(outcome.new_rating, ".0f"))],
            "+.1f",
        )
        for outcome in outcomes
    ]
    facts = [
        b.Fact(_("New deviation"), number(result.rd, ".2f")),
        b.Fact(_("New volatility"), number(result.volatility, ".6f")),
        b.Fact(_("Expected score"), number(result.expected_score, ".3f")),
    ]
    headline = b.Headline(
        _("New Glicko-2 rating"),
        number(result.new_rating, ".0f"),
        number(result.change, "+.1f"),
        round(result.change, 1),
        _("Exactly {rating:.2f}, with deviation {rd:.2f}", rating=result.new_rating, rd=result.rd),
    )
    blocks: list[b.Block] = [b.Cards(cards) if cards else games_table(result, ".3f", "+.2f"), b.Facts(facts)]
    blocks += [notes_block(result.notes), working_section(result.steps)]
    return b.Report(headline, blocks)


def data(result: Glicko2Result) -> dict[str, object]:
    return {
        "rating": result.rating,
        "new_rating": result.new_rating,
        "change": result.change,
        "exact_change": result.change,
        "rd": result.rd,
        "volatility": result.volatility,
        "score": result.score,
        "expected_score": result.expected_score,
        **games_data(result),
    }
