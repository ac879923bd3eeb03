"""Shogi games, as an answer."""

from collections.abc import Sequence

from elo_core.present import blocks as b
from elo_core.present.i18n import _, _p, number
from elo_core.present.shogi_terms import rank_name
from elo_core.present.working import (
    NO_VALUE,
    games_data,
    games_table,
    notes_block,
    outcome_card,
    working_section,
)
from elo_core.systems.shogi.rules.rating import ShogiResult


def report(result: ShogiResult, outcomes: Sequence[ShogiResult], further: b.Link) -> b.Report:
    """`outcomes` are the win and the loss, for a single game."""
    rank, next_rank, points = result.standing
    cards = [
        outcome_card(
            outcome.score, result.score, outcome.change, [_("You: {rating}", rating=outcome.new_rating)]
        )
        for outcome in outcomes
    ]
    facts = [
        b.Fact(_("Rank"), rank_name(rank), _("On Club 24’s scale")),
        b.Fact(
            _("Win rate that holds it"),
            NO_VALUE if result.break_even is None else number(result.break_even, ".1%"),
        ),
    ]
    if next_rank is not None:
        facts.insert(1, b.Fact(_("Points to {rank}", rank=rank_name(next_rank)), str(points)))
    headline = b.Headline(
        _p("shogi", "New rating"),
        number(result.new_rating),
        number(result.change, "+"),
        result.change,
        _("{rank}, provisional", rank=rank_name(rank)) if result.provisional else rank_name(rank),
    )
    blocks: list[b.Block] = [b.Cards(cards) if cards else games_table(result, ".3f", "+"), b.Facts(facts)]
    blocks += [notes_block(result.notes), b.Controls([further]), working_section(result.steps)]
    return b.Report(headline, blocks)


def data(result: ShogiResult) -> dict[str, object]:
    return {
        "rating": result.rating,
        "new_rating": result.new_rating,
        "change": result.change,
        "score": result.score,
        "break_even": result.break_even,
        "provisional": result.provisional,
        **games_data(result),
    }


def rank_data(result: ShogiResult) -> dict[str, object]:
    rank, next_rank, points = result.standing
    following = None if next_rank is None else rank_name(next_rank)
    return {"rank": rank_name(rank), "next_rank": following, "points_to_next": points}
