"""One person's results on each ladder, split by opening, strategy, castle and ending."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from elo_core.analysis.report import findings, uncertainty
from elo_core.analysis.report.findings import Finding
from elo_core.analysis.report.groups import Group, Labels, Tally, Yardstick, group_of, grouped, tally
from elo_core.analysis.report.own_games import OwnGame
from elo_core.analysis.report.pools import Ladder, ladders
from elo_core.formats.chess_openings import family_of
from elo_core.formats.shogi.words import opening_identity
from elo_core.model import curve
from elo_core.model.game import Side
from elo_core.model.rounding import round_half_away

RATINGS, RANKS = "ratings", "ranks"
SPLITS: dict[str, Labels] = {
    "opening": lambda game: [game.own.opening],
    "strategy": lambda game: game.own.strategies,
    "opponent_opening": lambda game: [game.opponent.opening] if game.details else [],
    "opponent_strategy": lambda game: game.opponent.strategies,
    "castle": lambda game: game.own.castles,
    "type": lambda game: [game.details.game_type] if game.details else [],
    "side": lambda game: [game.colour],
    "ending": lambda game: [game.game.ending],
}
_WEIGHTS = {"opening": 5, "strategy": 2, "side": 0.5}


class ShogiRules(NamedTuple):
    change: Callable[[int, float], int]
    rank_rating: Callable[[int], int]


class Pool(NamedTuple):
    """One ladder's games. Its `scale` is that of ratings, or else of ranks, if half of the opponents have them."""

    site: str
    band: tuple[float, float] | None
    players: Sequence[str]
    scale: str | None
    start: int | None
    overall: Group
    splits: Mapping[str, Sequence[Group]]
    grid: Mapping[tuple[str | None, str | None], Tally]
    findings: Sequence[Finding]
    history: Sequence[tuple[OwnGame, float]]
    """The player's own rating, or their rank's, in each game that records it."""

    @property
    def rated(self) -> bool:
        return self.scale == RATINGS

    @property
    def is_shogi(self) -> bool:
        return self.overall.games[0].details is not None

    @property
    def peak(self) -> OwnGame | None:
        return max(self.history, key=lambda point: point[1])[0] if self.history else None


def analyse(games: Sequence[OwnGame], start: int | None, rules: ShogiRules) -> list[Pool]:
    """The largest pool first."""
    games = _one_spelling_each([game if game.details else _with_family(game) for game in games])
    return [_pool(ladder, played, start, rules) for ladder, played in ladders(games).items()]


def _with_family(game: OwnGame) -> OwnGame:
    """The Sicilian as White and as Black are two things to work on."""
    family = family_of(game.game)
    return game._replace(
        own=game.own._replace(opening=family and ":".join(filter(None, [family, game.colour])))
    )


def _one_spelling_each(games: Sequence[OwnGame]) -> Sequence[OwnGame]:
    """Ishida, ishida and 石田流 are one opening, which goes by the first of them."""
    names = dict.fromkeys(
        side.opening for game in games for side in (game.own, game.opponent) if side.opening
    )
    first = {opening_identity(name): name for name in reversed(names)}
    if len(first) == len(names):
        return games

    def respelt(side: Side) -> Side:
        return side._replace(opening=side.opening and first[opening_identity(side.opening)])

    return [game._replace(own=respelt(game.own), opponent=respelt(game.opponent)) for game in games]


def _pool(ladder: Ladder, games: Sequence[OwnGame], start: int | None, rules: ShogiRules) -> Pool:
    strengths: dict[str | None, Callable[[Side], float | None]] = {
        RATINGS: attrgetter("rating"),
        RANKS: lambda side: None if side.rank is None else rules.rank_rating(side.rank),
    }
    known = {scale: sum(of(game.opponent) is not None for game in games) for scale, of in strengths.items()}
    scale = next((scale for scale, count in known.items() if 2 * count >= len(games)), None)
    strength = strengths[scale or RATINGS]
    history = [(game, level) for game in games if (level := strength(game.own)) is not None]
    if not games[0].details:
        start = None
    elif start is None and history:
        start = round_half_away(history[0][1])
    yardstick = Yardstick(strength, rules.change if games[0].details else None, start)
    overall = group_of(None, games, yardstick)
    splits = {
        name: [group_of(key, played, yardstick) for key, played in grouped(games, labels).items()]
        for name, labels in SPLITS.items()
    }
    splits |= _judged(
        {name: groups for name, groups in splits.items() if name != "ending"}, overall, yardstick
    )
    pairs = defaultdict(list)
    for game in games if games[0].details else ():
        pairs[game.own.opening, game.opponent.opening].append(game)
    grid = {pair: tally(played) for pair, played in sorted(pairs.items(), key=lambda item: -len(item[1]))}
    players = [name for name in grouped(games, lambda game: [game.own.name]) if name]
    return Pool(
        *ladder, players, scale, start, overall, splits, grid, findings.find(overall, splits), history
    )


def _surprises(overall: Group, yardstick: Yardstick) -> dict[int, float]:
    """By game, its score beyond what the two players' strengths would give, as far as they are known."""
    level = overall.performance and overall.performance.value

    def expected(game: OwnGame) -> float:
        own, opponent = yardstick.strength(game.own) or level, yardstick.strength(game.opponent)
        return (
            overall.tally.win_rate.value
            if own is None or opponent is None
            else curve.expected_score(own - opponent)
        )

    return {id(game): game.score - expected(game) for game in overall.games}


def _judged(
    splits: Mapping[str, Sequence[Group]], overall: Group, yardstick: Yardstick
) -> dict[str, list[Group]]:
    """In chess, where an opening goes with a colour, it is compared after allowing for the colour."""
    plain = _surprises(overall, yardstick)
    levelled = dict(plain)
    for side in splits["side"] if not yardstick.change else ():
        usual = fmean(plain[id(game)] for game in side.games)
        levelled |= {id(game): plain[id(game)] - usual for game in side.games}
    compared = {}
    for name, groups in splits.items():
        values = plain if name == "side" else levelled
        count, total = len(values), sum(values.values())
        variance = sum((value - total / count) ** 2 for value in values.values()) / max(1, count - 1)
        compared[name] = [
            uncertainty.compare([values[id(game)] for game in group.games], count, total, variance)
            if group.key
            else None
            for group in groups
        ]
    sizes = {
        name: [len(g.games) for g, c in zip(splits[name], each, strict=True) if c]
        for name, each in compared.items()
    }
    allowed = uncertainty.allowances(sizes, _WEIGHTS)

    def judged(name: str, group: Group, found: uncertainty.Comparison | None) -> Group:
        if found is None:
            return group
        stands_out = found.chance < allowed[name] * len(group.games)
        return group._replace(
            verdict=stands_out * (1 if found.gain > 0 else -1), gain=found.gain, tested=True
        )

    return {
        name: [judged(name, *pair) for pair in zip(splits[name], each, strict=True)]
        for name, each in compared.items()
    }
