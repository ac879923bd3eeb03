"""The replay for systems that update both ratings after every game."""

from collections.abc import Callable, Sequence
from datetime import date

from elo_core.analysis.lists.members import Member, Register, Turn, Worked
from elo_core.analysis.lists.system import System
from elo_core.analysis.records.identity import every_side
from elo_core.model.game import Game, Side, Skipped
from elo_core.model.working import Note


class GameByGame[M: Member](System[M]):
    def play(self, first: M, second: M, game: Game) -> None:
        """Updates both members' ratings."""
        raise NotImplementedError

    def explainer(self, own: M, opponent: M, game: Game, side: int) -> Callable[[], Worked]:
        """Called just before `play`, for a player whose statement is wanted."""
        raise NotImplementedError

    def notes(self, games: Sequence[Game], register: Register[M]) -> list[Note]:
        return []

    def refuse_handicap(self, game: Game) -> Skipped | None:
        return Skipped.of(game, "not_even")

    def replay(
        self, games: Sequence[Game], register: Register[M], today: date
    ) -> tuple[list[Skipped], list[Note]]:
        play, find, skipped = self.play, register.get, []
        first_rated = _first_rated(games)
        for game in games:
            if game.shogi and game.shogi.handicap and (refusal := self.refuse_handicap(game)):
                skipped.append(refusal)
                continue
            one, other = game.sides
            first, second, score = find(one.name), find(other.name), game.score
            if not (first and second and first.rated and second.rated):
                first, second = (register.admit(first_rated.get(side.name, side)) for side in game.sides)
            first.games += 1
            first.score += score
            first.opposition += second.rating
            second.games += 1
            second.score += 1.0 - score
            second.opposition += first.rating
            if first.turns is None and second.turns is None:
                play(first, second, game)
            else:
                self._play_watched(first, second, game)
        notes = self.notes(games, register)
        if any(member.origin == "file" for member in register.values()) and _has_several_scales(games):
            notes.append(Note("list_mixed_sites"))
        return skipped, notes

    def _play_watched(self, first: M, second: M, game: Game) -> None:
        explainers = self.explainer(first, second, game, 0), self.explainer(second, first, game, 1)
        self.play(first, second, game)
        for member, explain in zip((first, second), explainers, strict=True):
            if member.turns is not None:
                member.turns.append(Turn([game], member.rating, explain))


def _first_rated(games: Sequence[Game]) -> dict[str, Side]:
    rated = [side for side in every_side(games) if side.rating is not None]
    return {side.name: side for side in reversed(rated)}


def _has_several_scales(games: Sequence[Game]) -> bool:
    """Whether the ratings that players start from are of more than one site, or of a site and of none."""
    if len({game.site for game in games}) < 2:
        return False
    first_sites = {
        side.name: game.site for game in reversed(games) for side in game.sides if side.rating is not None
    }
    return len({site.partition(":")[0] for site in first_sites.values()}) > 1
