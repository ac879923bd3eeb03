"""The systems that update both ratings after every game: classic Elo, the shogi rule and Glicko-2."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial

from elo_core.analysis.lists.members import Explained, K, Member, Register, Settings, System, Turn
from elo_core.errors import InputError
from elo_core.readers.game import Game, Skipped
from elo_core.rules import classic, glicko2
from elo_core.rules.classic import counted_difference, rating_change
from elo_core.rules.curve import expected_score
from elo_core.rules.fide.k_factor import given_k
from elo_core.rules.glicko2 import update, weigh
from elo_core.rules.pairing import Pairing
from elo_core.rules.shogi import handicaps
from elo_core.rules.shogi.rating import classic_change, rate_games
from elo_core.rules.working import Step


class _System(ABC):
    """`play` rates a game. `explainer` is called just before it, for a player whose statement is wanted."""

    def __init__(self, settings: Settings) -> None:
        self.k, self.capped, self.tau = settings.k or K, settings.capped, settings.tau

    @abstractmethod
    def play(self, first: Member, second: Member, game: Game) -> None: ...

    @abstractmethod
    def explainer(
        self, own: Member, opponent: Member, score: float, game: Game
    ) -> Callable[[], Explained]: ...


class _Classic(_System):
    def play(self, first: Member, second: Member, game: Game) -> None:
        expected = expected_score(counted_difference(first.rating, second.rating, capped=self.capped))
        first.rating += rating_change(first.k or self.k, game.score, expected)
        second.rating -= rating_change(second.k or self.k, game.score, expected)

    def explainer(self, own: Member, opponent: Member, score: float, game: Game) -> Callable[[], Explained]:
        return partial(self._explain, own.rating, opponent.rating, score, own.k or self.k)

    def _explain(self, rating: float, opponent: float, score: float, k: float) -> Explained:
        result = classic.rate_event(rating, [Pairing(opponent, score)], given_k(k), capped=self.capped)
        steps = [step for step in result.steps if step.game]
        after = {"rating": rating, "new_rating": rating + result.exact_change}
        return result._replace(steps=(*steps, Step("unrounded", after, classic.SOURCE, 1)))


class _Shogi(_System):
    def play(self, first: Member, second: Member, game: Game) -> None:
        change = classic_change(int(second.rating - first.rating) - _handicap(game), game.score)
        first.rating += change
        second.rating -= change

    def explainer(self, own: Member, opponent: Member, score: float, game: Game) -> Callable[[], Explained]:
        received = _handicap(game) * (1 if own.name == game.first else -1)
        return partial(rate_games, int(own.rating), [Pairing(opponent.rating, score)], handicaps=[received])


class _Glicko2(_System):
    def play(self, first: Member, second: Member, game: Game) -> None:
        lead, score = first.rating - second.rating, game.score
        _, _, information, surprise = weigh(lead, second.rd, score)
        _, _, other_information, other_surprise = weigh(-lead, first.rd, 1 - score)
        change, first.rd, first.volatility = update(
            first.rd, first.volatility, information, surprise, self.tau
        )
        first.rating += change
        change, second.rd, second.volatility = update(
            second.rd, second.volatility, other_information, other_surprise, self.tau
        )
        second.rating += change

    def explainer(self, own: Member, opponent: Member, score: float, game: Game) -> Callable[[], Explained]:
        state = {"rd": own.rd, "volatility": own.volatility, "tau": self.tau}
        return partial(
            glicko2.rate_period, own.rating, [Pairing(opponent.rating, score)], [opponent.rd], **state
        )


_SYSTEMS: dict[System, Callable[[Settings], _System]] = {
    System.CLASSIC: _Classic,
    System.SHOGI: _Shogi,
    System.GLICKO2: _Glicko2,
}


def _handicap(game: Game) -> int:
    """In points, for the first player, who receives it."""
    return (
        handicaps.points(game.shogi.handicap, handicaps.Scale.AMAREN)
        if game.shogi and game.shogi.handicap
        else 0
    )


def replay(games: Iterable[Game], register: Register) -> list[Skipped]:
    """Rates the games into the register, and gives back those that it could not."""
    system = _SYSTEMS[register.settings.system](register.settings)
    play, find, skipped = system.play, register.get, []
    for game in games:
        if game.shogi and game.shogi.handicap and (reason := _why_no_handicap(game, system)):
            skipped.append(Skipped(game.source, reason))
            continue
        first, second, score = find(game.first), find(game.second), game.score
        if not (first and second and first.rated and second.rated):
            first = register.admit(game.first, game.first_rating)
            second = register.admit(game.second, game.second_rating)
        first.games += 1
        first.score += score
        first.opposition += second.rating
        second.games += 1
        second.score += 1 - score
        second.opposition += first.rating
        if first.turns is None and second.turns is None:
            play(first, second, game)
        else:
            _play_watched(system, first, second, game)
    return skipped


def _why_no_handicap(game: Game, system: _System) -> str | None:
    if not isinstance(system, _Shogi):
        return "not_even"
    try:
        _handicap(game)
    except InputError:
        return "unknown_handicap"
    return None


def _play_watched(system: _System, first: Member, second: Member, game: Game) -> None:
    explainers = (
        system.explainer(first, second, game.score, game),
        system.explainer(second, first, 1 - game.score, game),
    )
    system.play(first, second, game)
    for member, explain in zip((first, second), explainers, strict=True):
        if member.turns is not None:
            member.turns.append(Turn([game], member.rating, explain))
