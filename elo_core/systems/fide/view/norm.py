"""A title norm, as an answer."""

from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _, join_list, join_sentences, number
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
_LAST_GAME = {0: N_("Even a loss is enough."), 0.5: N_("A draw is enough."), 1: N_("You need a win.")}
_STATES = {
    State.MET: (N_("Met"), 1),
    State.NOT_MET: (N_("Not met"), -1),
    State.NOT_CHECKED: (N_("Not checked"), 0),
}


def report(chosen: Norm) -> b.Report:
    def needed(norm: Norm) -> str:
        return (
            needed_of(norm.still_needed, norm.to_play)
            if norm.to_play
            else needed_of(norm.score_needed, norm.games)
        )

    if chosen.performance is None:
        headline = b.Headline(
            _("Needed in the games left, for the {title} norm", title=chosen.title),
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
        b.Fact(_("Score"), score_of(chosen.score, chosen.games - chosen.to_play)),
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
        *_ways(chosen),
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
    advice = []
    if field := dict(norm.ways).get(norm.still_needed or 0):
        advice.append(_("That takes new opponents who average {rating} or more.", rating=field))
    if norm.to_play == 1 and norm.still_needed is not None:
        advice.insert(0, _(_LAST_GAME[norm.still_needed]))
    unchecked = _("No condition has failed. Not checked: {count}.", count=states.count(State.NOT_CHECKED))
    return join_sentences(advice or [unchecked])


def _ways(norm: Norm) -> list[b.Table]:
    least = {field: score for score, field in reversed(norm.ways)}
    rows = [[score_of(score, norm.to_play), str(field)] for field, score in least.items()]
    columns = [_("Score in the games left"), _("New opponents’ least average")]
    return [b.Table(columns[0], columns, rows)] if rows else []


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
        "to_play": norm.to_play,
        "ways": [{"score": score, "average": field} for score, field in norm.ways],
        "conditions": [{**row, "text": text} for row, text in zip(norm.rows(), texts, strict=True)],
    }
