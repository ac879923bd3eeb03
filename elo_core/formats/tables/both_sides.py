"""A table that lists each game twice, once from each player's side."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from elo_core.formats.doubt import Doubt, answer_for, words
from elo_core.model.game import Game, Record, Skipped
from elo_core.model.names import name_key

FEWEST_TO_NOTICE = 4


def once_each(
    records: list[Record], owners: Sequence[str], about: str, answers: Mapping[str, str], *, is_own: bool
) -> list[Record]:
    """`owners` has each game's first name as the row gives it. Rows of player and opponent are `is_own`."""
    games = [record for record in records if isinstance(record, Game)]
    given = answer_for(answers, about, "settle.both_sides")
    if given == "no" or len(games) < (2 if is_own else FEWEST_TO_NOTICE) or len(set(owners)) < 2:
        return records
    if not (is_own or given) and Counter(owners) != Counter(game.second for game in games):
        return records
    waiting: dict[object, list[Game]] = defaultdict(list)
    pairs = []
    for game, owner in zip(games, map(name_key, owners), strict=True):
        _own, opponent, score = game.seen_from(int(name_key(game.first) != owner))
        other, when = name_key(opponent.name), (game.date, game.round, game.time, game.event)
        if replies := waiting.get((other, owner, when)):
            agreeing = [
                each for each in replies if each.seen_from(int(name_key(each.first) != owner))[2] == score
            ]
            replies.remove(first := (agreeing or replies)[0])
            pairs.append((first, game, bool(agreeing)))
        else:
            waiting[owner, other, when].append(game)
    agreed = 2 * sum(agrees for *_, agrees in pairs)
    if not given and agreed < (0.5 if is_own else 1) * len(games):
        return records
    if agreed < len(games) or not is_own:
        doubt = Doubt(about, "settle.both_sides", "doubt_both_sides", words("yes", "no"))
        doubt.answer(answers)
    replaced: dict[int, Record] = {}
    for first, second, agrees in pairs:
        replaced[id(second)] = Skipped(
            second.source,
            "other_side" if agrees else "conflict",
            {"other": first.source},
            None if agrees else second,
        )
        if not agrees:
            replaced[id(first)] = Skipped(first.source, "conflict", {"other": second.source}, first)
    return [replaced.get(id(record), record) for record in records]
