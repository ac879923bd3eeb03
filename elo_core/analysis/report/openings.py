"""戦法別R点: one person's shogi results, split by opening. No rating is invented where records have none."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from elo_core.analysis.report.own_games import OwnGame
from elo_core.analysis.report.uncertainty import stand_out
from elo_core.formats.shogi.words import opening_identity
from elo_core.model.game import Side
from elo_core.model.interval import Estimate, score_rate
from elo_core.model.pairing import DRAW, LOSS, WIN
from elo_core.model.performance import linear_performance
from elo_core.model.rounding import round_half_away

Key = TypeVar("Key")
Change = Callable[[int, float], int]
"""The points for a game, from the opponent's lead and the score."""

SPLITS: dict[str, Callable[[OwnGame], str | None]] = {
    "opening": lambda game: game.own.opening,
    "opponent_opening": lambda game: game.opponent.opening,
    "type": lambda game: game.details.game_type,
    "side": lambda game: ("sente", "gote")[game.side] if game.game.about.sides_known else None,
}
RANK_GAPS = ("stronger", "equal", "weaker")


class Tally(NamedTuple):
    """In `win_rate` a draw counts as half."""

    games: int
    wins: int
    draws: int
    losses: int
    win_rate: Estimate


class Group(NamedTuple):
    """The games that share a label; `key` is None where they have none.

    `history` has each game against a rated opponent with the running rating after it.
    `verdict` is +1 or −1 if the group does better or worse than the rest beyond the noise.
    """

    key: str | None
    games: Sequence[OwnGame]
    tally: Tally
    performance: Estimate | None
    history: Sequence[tuple[OwnGame, int]]
    by_rank: Mapping[str, Tally]
    verdict: int = 0

    @property
    def running(self) -> int | None:
        return self.history[-1][1] if self.history else None


class Pool(NamedTuple):
    """One site's games. It is `rated` if at least half of them give the opponent's rating."""

    site: str
    players: Sequence[str]
    rated: bool
    start: int | None
    overall: Group
    splits: Mapping[str, Sequence[Group]]
    grid: Mapping[tuple[str | None, str | None], Tally]


def analyse(games: Sequence[OwnGame], start: int | None, change: Change) -> list[Pool]:
    """The largest pool first."""
    games = _one_spelling_each(games)
    return [
        _pool(site, played, start, change)
        for site, played in _grouped(games, lambda game: game.game.site).items()
    ]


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


def _grouped(games: Iterable[OwnGame], key: Callable[[OwnGame], Key]) -> dict[Key, list[OwnGame]]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return dict(sorted(groups.items(), key=lambda item: (item[0] is None, -len(item[1]))))


def _pool(site: str, games: Sequence[OwnGame], start: int | None, change: Change) -> Pool:
    if start is None:
        start = next(
            (round_half_away(game.own.rating) for game in games if game.own.rating is not None), None
        )
    rated = 2 * sum(game.opponent.rating is not None for game in games) >= len(games)
    overall = _group(None, games, start, change)
    usual = {gap: tally(played).win_rate.value for gap, played in _grouped(games, _rank_gap).items()}

    def worth(played: Sequence[OwnGame]) -> list[float]:
        """Each result, allowing for the opponent's strength as far as it is known."""
        if rated:
            return [
                linear_performance(g.opponent.rating, g.score, 1)
                for g in played
                if g.opponent.rating is not None
            ]
        return [game.score - usual[_rank_gap(game)] for game in played]

    splits = {}
    for name, label in SPLITS.items():
        groups = _grouped(games, label)
        verdicts = stand_out([[] if key is None else worth(played) for key, played in groups.items()])
        splits[name] = [
            _group(key, played, start, change, v)
            for (key, played), v in zip(groups.items(), verdicts, strict=True)
        ]
    grid = {
        pair: tally(played)
        for pair, played in _grouped(games, lambda game: (game.own.opening, game.opponent.opening)).items()
    }
    players = [name for name in _grouped(games, lambda game: game.own.name) if name]
    return Pool(site, players, rated, start, overall, splits, grid)


def _group(
    key: str | None, games: Sequence[OwnGame], start: int | None, change: Change, verdict: int = 0
) -> Group:
    rated = [(game, game.opponent.rating) for game in games if game.opponent.rating is not None]
    history = []
    if start is not None:
        for game, opponent in rated:
            start += change(round_half_away(opponent) - start, game.score)
            history.append((game, start))
    performance = None
    if rated:
        average = sum(opponent for _, opponent in rated) / len(rated)
        rate = score_rate(sum(game.score for game, _ in rated), len(rated))
        performance = Estimate(*(round_half_away(linear_performance(average, end, 1)) for end in rate))
    by_rank = {gap: tally(played) for gap, played in _grouped(games, _rank_gap).items() if gap}
    return Group(key, games, tally(games), performance, history, by_rank, verdict)


def tally(games: Sequence[OwnGame]) -> Tally:
    scores = [game.score for game in games]
    return Tally(
        len(scores),
        scores.count(WIN),
        scores.count(DRAW),
        scores.count(LOSS),
        score_rate(sum(scores), len(scores)),
    )


def _rank_gap(game: OwnGame) -> str | None:
    own, opponent = game.own.rank, game.opponent.rank
    if own is None or opponent is None:
        return None
    return "stronger" if opponent > own else "weaker" if opponent < own else "equal"
