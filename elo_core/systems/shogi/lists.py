"""A list under the classic R点 rule, with Amaren's values for handicaps."""

from collections.abc import Callable, Sequence
from functools import partial

from elo_core.analysis.lists.by_game import GameByGame
from elo_core.analysis.lists.members import Member, Register, Worked
from elo_core.fields.declared import Field
from elo_core.fields.kinds import RATING_FROM_ZERO
from elo_core.model.game import SHOGI, Game, Skipped
from elo_core.model.pairing import DRAW, Pairing
from elo_core.model.working import Note
from elo_core.present.i18n import N_
from elo_core.systems.shogi.rules.handicaps import POINTS, Scale
from elo_core.systems.shogi.rules.rating import classic_change, rate_games
from elo_core.systems.shogi.wording import WORDING


def _handicap(game: Game) -> int:
    """In points, for the first player, who receives it."""
    return POINTS[Scale.AMAREN].get(game.shogi.handicap or "", 0) if game.shogi else 0


class ShogiList(GameByGame[Member]):
    title = N_("Classic R点 rule")
    wording = WORDING
    is_whole = True
    kind = SHOGI

    start: Field[float | None] = GameByGame.FIELDS["start"].holding(RATING_FROM_ZERO)

    def refuse_handicap(self, game: Game) -> Skipped | None:
        return None if _handicap(game) else Skipped.of(game, "unknown_handicap")

    def play(self, first: Member, second: Member, game: Game) -> None:
        change = classic_change(int(second.rating - first.rating) - _handicap(game), game.score)
        first.rating, second.rating = max(0, first.rating + change), max(0, second.rating - change)

    def explainer(self, own: Member, opponent: Member, game: Game, side: int) -> Callable[[], Worked]:
        pairing, received = Pairing(opponent.rating, game.seen_from(side)[2]), _handicap(game)
        return partial(rate_games, int(own.rating), [pairing], handicaps=[-received if side else received])

    def notes(self, games: Sequence[Game], register: Register[Member]) -> list[Note]:
        notes = [Note("assumed_shogi_draw")] if any(game.score == DRAW for game in games) else []
        return [*notes, Note("assumed_handicap_amaren")] if any(map(_handicap, games)) else notes
