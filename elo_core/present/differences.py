"""Why a figure differs, as an answer."""

from __future__ import annotations

from elo_core.analysis.differences import Diagnosis
from elo_core.present import blocks as b
from elo_core.present import chess
from elo_core.present.i18n import _, join_sentences, number
from elo_core.present.wording import note_text
from elo_core.present.working import change_steps, notes_block, notes_data, working_section

MOST_SHOWN = 5


def report(diagnosis: Diagnosis) -> b.Report:
    result, claim, agrees, explanations = diagnosis
    claimed = number(claim.rating, f".{claim.decimals}f")
    lines = [
        join_sentences([*map(note_text, causes), _("That gives {rating}.", rating=round(rating, 2))])
        for causes, rating in explanations[:MOST_SHOWN]
    ]
    blocks: list[b.Block] = []
    if agrees:
        caption = _("{claimed} agrees with FIDE’s rules.", claimed=claimed)
    elif lines:
        caption = _("The likely reasons for {claimed} are below.", claimed=claimed)
        blocks += [
            b.Section(
                "causes",
                _("What gives {claimed}, likeliest first", claimed=claimed),
                [b.Working([(line, "") for line in lines])],
            )
        ]
    else:
        caption = _("None of the usual causes gives {claimed}.", claimed=claimed)
        blocks.append(
            b.Paragraph(
                _(
                    "Check that the ratings are those of the event’s first day. A published figure also "
                    "includes the month’s other events, and any correction that FIDE has made."
                )
            )
        )
    headline = b.Headline(
        _("New FIDE rating"), number(result.new_rating), number(result.change, "+"), result.change, caption
    )

    def data() -> dict[str, object]:
        found = [{"causes": notes_data(causes), "exact_rating": rating} for causes, rating in explanations]
        return {
            "claimed": claim.rating,
            "agrees": agrees,
            "explanations": found,
            "result": chess.data(result),
        }

    return b.Report(
        headline, [*blocks, notes_block(result.notes), working_section(change_steps(result))], data
    )
