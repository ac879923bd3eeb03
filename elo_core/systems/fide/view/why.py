"""Why a figure differs, as an answer."""

from elo_core.present import blocks as b
from elo_core.present import event
from elo_core.present.i18n import _, join_sentences, number
from elo_core.present.wording import sentence
from elo_core.present.working import change_steps, notes_block, notes_data, working_section
from elo_core.systems.fide.rules.differences import Diagnosis

MOST_SHOWN = 5


def report(diagnosis: Diagnosis) -> b.Report:
    result, claim, agrees, explanations = diagnosis
    claimed = number(claim.rating, f".{claim.decimals}f")
    lines = [
        join_sentences([*map(sentence, causes), _("That gives {rating}.", rating=round(rating, 2))])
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
    blocks += [notes_block(result.notes), working_section(change_steps(result))]
    return b.Report(event.headline(_("New FIDE rating"), result, caption), blocks)


def data(diagnosis: Diagnosis) -> dict[str, object]:
    result, claim, agrees, explanations = diagnosis
    found = [{"causes": notes_data(causes), "exact_rating": rating} for causes, rating in explanations]
    return {"claimed": claim.rating, "agrees": agrees, "explanations": found, "result": event.data(result)}
