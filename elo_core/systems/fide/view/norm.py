"""A title norm, as an answer."""

from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _, join_list, number
from elo_core.present.working import NO_VALUE, needed_of, notes_block, score_of, working_data, working_section
from elo_core.systems.fide.rules.norms import LOWEST_PERCENT, TITLES, Condition, Norm, State

_CONDITIONS = {
    "games": N_("At least {limit} games"),
    "average": N_("Opponents’ average at least {limit}"),
    "performance": N_("Performance at least {limit}"),
    "score": N_("Score at least {limit} ({percent} %)"),
    "titled": N_("At least {limit} titled opponents"),
    "qualifying": N_("At least {limit} of them {titles}"),
    "federations": N_("At least {limit} other federations"),
    "own_federation": N_("At most {limit} from your federation"),
    "one_federation": N_("At most {limit} from any one federation"),
    "event": N_("The event’s registration, schedule and arbiters"),
}
_STATES = {
    State.MET: (N_("Met"), 1),
    State.NOT_MET: (N_("Not met"), -1),
    State.NOT_CHECKED: (N_("Not checked"), 0),
}


def report(chosen: Norm) -> b.Report:
    def needed(norm: Norm) -> str:
        return needed_of(norm.score_needed, norm.games)

    if chosen.performance is None:
        headline = b.Headline(
            _("Score needed for the {title} norm", title=chosen.title),
            needed(chosen),
            caption=_verdict(chosen),
        )
    else:
        headline = b.Headline(
            _("Performance for the {title} norm", title=chosen.title),
            str(chosen.performance),
            caption=_verdict(chosen),
        )
    facts = [
        b.Fact(_("Score"), score_of(chosen.score, chosen.games)),
        b.Fact(_("Adjusted average"), str(chosen.average)),
        b.Fact(_("Score needed"), needed(chosen)),
    ]
    conditions = b.Table(
        _("Conditions"),
        [_("Condition"), _("So far"), _("State")],
        [_row(chosen, c) for c in chosen.conditions],
    )
    overview = b.Table(
        _("All four titles"),
        [_("Title"), _("Adjusted average"), _("Performance"), _("Score needed")],
        [[n.title, str(n.average), str(n.performance or NO_VALUE), needed(n)] for n in chosen.titles],
    )
    blocks: list[b.Block] = [
        b.Facts(facts),
        conditions,
        notes_block(chosen.notes),
        b.Section("titles", overview.title, [overview]),
    ]
    return b.Report(headline, [*blocks, working_section(chosen.steps)])


def data(norm: Norm) -> dict[str, object]:
    return {**_data(norm), "titles": list(map(_data, norm.titles)), **working_data(norm.steps, norm.notes)}


def _verdict(norm: Norm) -> str:
    states = [condition.state for condition in norm.conditions]
    if norm.failed:
        return _("No norm. Conditions not met: {count}.", count=states.count(State.NOT_MET))
    return _("No condition has failed. Not checked: {count}.", count=states.count(State.NOT_CHECKED))


def _text(norm: Norm, condition: Condition) -> str:
    titles = join_list(TITLES[norm.title].qualifying)
    return _(_CONDITIONS[condition.code], limit=condition.limit, percent=LOWEST_PERCENT, titles=titles)


def _row(norm: Norm, condition: Condition) -> list[b.Cell]:
    name, trend = _STATES[condition.state]
    return [
        _text(norm, condition),
        NO_VALUE if condition.actual is None else number(condition.actual),
        b.Signed(_(name), trend),
    ]


def _data(norm: Norm) -> dict[str, object]:
    texts = [_text(norm, condition) for condition in norm.conditions]
    return {
        "title": norm.title,
        "average": norm.average,
        "score": norm.score,
        "performance": norm.performance,
        "score_needed": norm.score_needed,
        "conditions": [{**row, "text": text} for row, text in zip(norm.rows(), texts, strict=True)],
    }
