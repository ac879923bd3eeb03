"""Who is who. A federation's ID decides; without one, letter case, width and spacing make no second player."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter

from elo_core.formats.doubt import Doubt
from elo_core.model.game import Game, Side
from elo_core.model.names import is_anonymous, name_key, tidy_name, with_id

Names = Mapping[tuple[str, str], str]
"""By a side's name and ID, the name that its player goes by, where that is another."""


def every_side(games: Iterable[Game]) -> Iterator[Side]:
    return chain.from_iterable(map(attrgetter("sides"), games))


def distinct_sides(games: Iterable[Game]) -> list[Side]:
    """Readers share one `Side` among the games that have the same, so there are few."""
    return list({id(side): side for game in games for side in game.sides}.values())


def identify(games: Sequence[Game], sides: Sequence[Side], merges: Mapping[str, str]) -> Names:
    """Raises a `Doubt` for a name with no ID that two players bear."""
    spelt = dict.fromkeys((side.name, side.id) for side in sides)
    ids_of: dict[str, dict[str, None]] = defaultdict(dict)
    has_ids = any(number for _, number in spelt)
    placeholders = (
        {one.id for one, other in map(attrgetter("sides"), games) if one.id == other.id} if has_ids else {""}
    )
    for name, number in spelt:
        if number and number not in placeholders and not is_anonymous(name):
            ids_of[name_key(name)][number] = None

    def person(name: str, number: str) -> tuple[str, str]:
        numbers = [number] if number and number not in placeholders else list(ids_of.get(name_key(name), ()))
        return ("", numbers[0]) if len(numbers) == 1 else (name_key(name), "")

    people = defaultdict(list)
    for spelling in spelt:
        people[person(*spelling)].append(spelling[0])
    counts = Counter(name for game in games for name in game.names) if len(people) < len(spelt) else Counter()
    usual = {who: _best_spelling(names, counts) for who, names in people.items()}
    bearers = Counter(map(name_key, usual.values()))
    usual = {
        who: with_id(name, who[1]) if who[1] and bearers[name_key(name)] > 1 else name
        for who, name in usual.items()
    }
    merged = {name_key(old): into for old, into in final_names(merges).items()}
    known = (
        {name_key(name): usual[person(name, number)] for name, number in spelt}
        | {name_key(n): n for n in usual.values()}
        if merged
        else {}
    )
    for (key, _number), name in usual.items():
        if key in ids_of and key not in merged:
            options = [*(usual["", number] for number in ids_of[key]), with_id(name, "?")]
            raise Doubt("", f"merge.{name}", "doubt_namesake", [(each, each) for each in options], value=name)
    names = {spelling: usual[person(*spelling)] for spelling in spelt}
    for (name, number), own in names.items() if merged else ():
        if into := merged.get(name_key(own)) or (not number and merged.get(name_key(name))):
            names[name, number] = known.get(name_key(into), into)
    return {spelling: name for spelling, name in names.items() if name != spelling[0]}


def _best_spelling(names: Sequence[str], counts: Mapping[str, int]) -> str:
    """The fullest, then the one with both capitals and small letters, then the commonest."""
    return (
        max(
            names,
            key=lambda n: (
                not is_anonymous(n),
                len(name_key(n)),
                not (n.islower() or n.isupper()),
                counts.get(n, 0),
                len(n),
                n,
            ),
        )
        if len(names) > 1
        else names[0]
    )


def final_names(merges: Mapping[str, str]) -> dict[str, str]:
    """Each name that the user has merged away, and the name that it ends up as."""
    final: dict[str, str] = {}
    for name, into in (map(tidy_name, merge) for merge in merges.items()):
        if name != (into := final.get(into, into)):
            final = {old: into if new == name else new for old, new in final.items()} | {name: into}
    return final


def renamed(games: Sequence[Game], names: Names) -> list[Game]:
    def side(old: Side) -> Side:
        name = names.get((old.name, old.id))
        return old if name is None else old._replace(name=name, written=old.written or old.name)

    changed = (
        {id(old): new for old in distinct_sides(games) if (new := side(old)) is not old} if names else {}
    )
    if not changed:
        return list(games)
    return [
        game._replace(sides=(changed.get(id(one), one), changed.get(id(other), other)))
        if id(one) in changed or id(other) in changed
        else game
        for game in games
        for one, other in [game.sides]
    ]
