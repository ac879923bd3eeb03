"""The straight wins to a goal, as an answer."""

from elo_core.present import blocks as b
from elo_core.present.i18n import _, _n
from elo_core.present.shogi_terms import rank_name
from elo_core.present.working import games_table, notes_block, working_section
from elo_core.systems.shogi.rules.ranks import standing
from elo_core.systems.shogi.rules.target import ShogiTarget

MOST_WINS_SHOWN = 40


def report(target: ShogiTarget, *, is_next_rank: bool) -> b.Report:
    result = target.result
    goal = f"{rank_name(standing(target.goal).rank)} ({target.goal})" if is_next_rank else target.goal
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
    return b.Report(headline, [notes_block(result.notes), *blocks])
