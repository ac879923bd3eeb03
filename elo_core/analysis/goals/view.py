"""What it takes to reach a goal, as an answer."""

from elo_core.analysis.goals.solve import ChessTarget
from elo_core.model.event import EventResult
from elo_core.present import blocks as b
from elo_core.present import event
from elo_core.present.i18n import _, number
from elo_core.present.working import NO_VALUE, change_steps, notes_block, score_of, working_section


def report(target: ChessTarget) -> b.Report:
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
    return b.Report(headline, blocks)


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
            score_of(score, target.to_play) + (" ✓" if result.new_rating >= target.goal else ""),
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


def data(target: ChessTarget) -> dict[str, object]:
    return {
        "goal": target.goal,
        "reachable": target.reachable,
        "score_needed": target.score_needed,
        "to_play": target.to_play,
        "outcomes": target.rows(),
        "weakest_win": target.weakest_win,
        "weakest_draw": target.weakest_draw,
        "anyone": target.anyone,
        "result": event.data(target.result),
    }
