"""A table's own numbers for its players. They hold in that table only: another may count from one again."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from elo_core.model.names import name_key, with_id


def by_number(names: Sequence[Sequence[str]], numbers: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """The names, with one spelling for each number, and namesakes told apart by theirs."""
    if not any(map(any, numbers)):
        return names
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for (number, name), count in Counter(zip(chain(*numbers), chain(*names), strict=True)).items():
        if number.strip("0?-") and name:
            spellings[number][name] = count
    usual = {number: counts.most_common(1)[0][0] for number, counts in spellings.items()}
    bearers = Counter(map(name_key, usual.values()))
    shared = sum(len(set(map(name_key, counts))) > 1 for counts in spellings.values())
    if shared + sum(count > 1 for count in bearers.values()) > max(1, len(usual) / 5):
        return names  # they number the boards or the starting ranks of several events, not the players
    final = {
        number: with_id(name, number) if bearers[name_key(name)] > 1 else name
        for number, name in usual.items()
    }
    return [list(map(final.get, ids, column)) for ids, column in zip(numbers, names, strict=True)]
