"""A list under classic Elo."""

from collections.abc import Callable, Sequence
from functools import partial

from elo_core.analysis.lists.by_game import GameByGame
from elo_core.analysis.lists.members import Member, Register, Worked
from elo_core.analysis.lists.system import SETTINGS, k_field
from elo_core.fields.declared import Field
from elo_core.fields.kinds import K
from elo_core.model.curve import expected_score, rating_change
from elo_core.model.game import Game
from elo_core.model.pairing import Pairing
from elo_core.model.working import Note, Step
from elo_core.present.i18n import N_
from elo_core.systems.classic.questions import cap_field
from elo_core.systems.classic.rules import SOURCE, USUAL_K, counted_difference, rate_event
from elo_core.systems.classic.wording import WORDING


class ClassicList(GameByGame[Member]):
    title = N_("Classic Elo")
    wording = WORDING
    depends_on = ("k",)

    k: Field[float | None] = k_field(K)
    cap: Field[bool] = cap_field(SETTINGS)

    def play(self, first: Member, second: Member, game: Game) -> None:
        expected = expected_score(counted_difference(first.rating, second.rating, capped=self.cap))
        first.rating += rating_change(first.k or self.k or USUAL_K, game.score, expected)
        second.rating -= rating_change(second.k or self.k or USUAL_K, game.score, expected)

    def explainer(self, own: Member, opponent: Member, game: Game, side: int) -> Callable[[], Worked]:
        pairing = Pairing(opponent.rating, game.seen_from(side)[2])
        return partial(self._explain, own.rating, pairing, own.k or self.k or USUAL_K)

    def notes(self, games: Sequence[Game], register: Register[Member]) -> list[Note]:
        is_assumed = not self.k and not all(member.k for member in register.values())
        return [Note("list_default_k", {"k": USUAL_K})] if is_assumed else []

    def _explain(self, rating: float, pairing: Pairing, k: float) -> Worked:
        result = rate_event(rating, [pairing], k, capped=self.cap)
        steps = [step for step in result.steps if step.game]
        after = {"rating": rating, "new_rating": rating + result.exact_change}
        return result._replace(steps=(*steps, Step("unrounded", after, SOURCE, 1)))
