"""What it takes to reach a goal, as an answer."""

from __future__ import annotations

from elo_core.analysis.targets import ChessTarget, ShogiTarget
from elo_core.present import blocks as b
from elo_core.present import chess
from elo_core.present.i18n import _, _n, number
from elo_core.present.working import (
    NO_VALUE,
    change_steps,
    games_table,
    notes_block,
    result_data,
    score_of,
    working_section,
)
from elo_core.rules.event import EventResult

MOST_WINS_SHOWN = 40


def chess_report(target: ChessTarget) -> b.Report:
    result = target.result
    outcome = {"rating": result.new_rating, "change": result.change, "goal": target.goal}
    label = _("Score needed") if target.outcomes else _("Weakest opponent to beat")
    if not target.reachable:
        headline = b.Headline(
            label, _("Out of reach"), caption=_("The most possible is {rating} ({change:+}).", **outcome)
        )
    elif target.score_needed is not None:
        caption = _("That gives {rating} ({change:+}). The goal is {goal}.", **outcome)
        headline = b.Headline(label, score_of(target.score_needed, target.to_play), caption=caption)
    else:
        value = _("Anyone") if target.anyone else str(target.weakest_win)
        headline = b.Headline(
            label, value, caption=_("That gives {rating} ({change:+}). The goal is {goal}.", **outcome)
        )
    blocks = _by_score(target) if target.outcomes else _by_opponent(target)
    blocks += [notes_block(result.notes), working_section(change_steps(result))]
    return b.Report(headline, blocks, lambda: _chess_data(target))


def _by_opponent(target: ChessTarget) -> list[b.Block]:
    if not target.reachable:
        return [
            b.Paragraph(
                _("One game is not enough. Add the opponents still to play, to see the score needed.")
            )
        ]
    draw = _("Out of reach") if target.weakest_draw is None else str(target.weakest_draw)
    facts = [b.Fact(_("With a win, against"), str(target.weakest_win), _("or higher"))]
    facts.append(
        b.Fact(_("With a draw, against"), draw, "" if target.weakest_draw is None else _("or higher"))
    )
    return [b.Facts([*facts, b.Fact(_("Your K"), number(target.result.k))])]


def _by_score(target: ChessTarget) -> list[b.Block]:
    def row(score: float, result: EventResult) -> list[b.Cell]:
        return [
            score_of(score, target.to_play) + " ✓" * (result.new_rating >= target.goal),
            b.Signed(number(result.change, "+"), result.change),
            number(result.new_rating),
            NO_VALUE if result.performance is None else number(result.performance),
        ]

    title = _("New rating by score")
    columns = [_("Score"), _("Change"), _("New rating"), _("Performance")]
    series = [
        b.Series(_("New rating"), [(score, result.new_rating) for score, result in target.outcomes]),
        b.Series(_("Goal"), [(0, target.goal), (target.to_play, target.goal)]),
    ]
    return [
        b.Table(title, columns, [row(*outcome) for outcome in target.outcomes]),
        b.Chart(title, _("Score"), series),
    ]


def _chess_data(target: ChessTarget) -> dict[str, object]:
    outcomes = [
        {"score": score, "change": r.change, "exact_change": r.exact_change, "new_rating": r.new_rating}
        for score, r in target.outcomes
    ]
    return {**target._asdict(), "outcomes": outcomes, "result": chess.data(target.result)}


def shogi_report(target: ShogiTarget, rank: str | None) -> b.Report:
    """`rank` is the one that the goal stands for, if it was not typed."""
    result = target.result
    goal = f"{rank} ({target.goal})" if rank else target.goal
    label = _("Straight wins to {goal}", goal=goal)
    if target.wins is None:
        headline = b.Headline(
            label,
            _("Out of reach"),
            caption=_(
                "The most possible is {rating} ({change:+}).", rating=result.new_rating, change=result.change
            ),
        )
    else:
        caption = _n(
            "{n} win gives {rating}.", "{n} wins give {rating}.", target.wins, rating=result.new_rating
        )
        headline = b.Headline(
            label, str(target.wins), caption=caption if target.wins else _("You are there already.")
        )
    shown = result._replace(games=result.games[:MOST_WINS_SHOWN])
    steps = [step for step in result.steps if (step.game or 0) <= MOST_WINS_SHOWN]
    blocks: list[b.Block] = [games_table(shown, ".3f", "+"), working_section(steps)] if result.games else []
    if len(result.games) > MOST_WINS_SHOWN:
        blocks.append(b.Paragraph(_("And {count} more.", count=len(result.games) - MOST_WINS_SHOWN)))

    def data() -> dict[str, object]:
        details = {key: value for key, value in result_data(result).items() if key != "standing"}
        return {
            "goal": target.goal,
            "reachable": target.wins is not None,
            "wins": target.wins,
            "result": details,
        }

    return b.Report(headline, [notes_block(result.notes), *blocks], data)
