"""What a player could work on, drawn from every table: the largest cost in points first."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from elo_core.analysis.report.groups import Group

MOST_FINDINGS = 3
FEWEST_AVOIDABLE = 5
AVOIDABLE_SHARE = 0.2
_AVOIDABLE = ("time", "foul")
_SAME_GAMES = 0.7
_MOST_OF_THE_COST = 2 / 3


class Finding(NamedTuple):
    """`cost` is in points of score, and below zero for a strength. `share` is of all losses, for an ending."""

    split: str
    group: Group
    cost: float
    share: float = 0


def find(overall: Group, splits: Mapping[str, Sequence[Group]]) -> list[Finding]:
    """Of two findings about much the same games, or about a group and all the rest, only the first is told."""
    found = [
        Finding(split, group, -group.gain)
        for split, groups in splits.items()
        for group in groups
        if group.verdict
    ]
    found = [each for each in found if not any(_explains(other, each) for other in found)]
    found += _endings(overall, splits["ending"])
    everything, told = set(map(id, overall.games)), []
    seen: list[set[int]] = []
    for finding in sorted(found, key=lambda each: (each.cost < 0, -round(abs(each.cost), 6))):
        games = set(map(id, finding.group.games))
        if not any(len(games & other) > _SAME_GAMES * len(games | other) for other in seen):
            told.append(finding)
            seen += [games, everything - games] if finding.split != "ending" else []
        if len(told) == MOST_FINDINGS:
            break
    return told


def _explains(part: Finding, whole: Finding) -> bool:
    """A castle is not to blame where one of the openings played with it has most of its cost."""
    games = part.group.games
    return (
        len(games) <= _SAME_GAMES * len(whole.group.games)
        and part.cost * whole.cost > _MOST_OF_THE_COST * whole.cost**2
        and set(map(id, games)) <= set(map(id, whole.group.games))
    )


def _endings(overall: Group, endings: Sequence[Group]) -> Iterator[Finding]:
    """An ending costs what it takes beyond an even split of such games."""
    for group in endings:
        lost, won = group.tally.losses, group.tally.wins
        if (
            group.key in _AVOIDABLE
            and lost > won
            and lost >= max(FEWEST_AVOIDABLE, AVOIDABLE_SHARE * overall.tally.losses)
        ):
            yield Finding("ending", group, (lost - won) / 2, lost / overall.tally.losses)
