"""A list under Glicko-2, with each game as a period."""

from collections.abc import Callable, Sequence
from functools import partial

from elo_core.analysis.lists.by_game import GameByGame
from elo_core.analysis.lists.members import Member, Register, Worked
from elo_core.analysis.lists.system import SETTINGS
from elo_core.fields.declared import Field
from elo_core.fields.kinds import Number
from elo_core.formats.tables.roster import Carried
from elo_core.model.game import Game
from elo_core.model.pairing import Pairing
from elo_core.model.player import Player
from elo_core.model.working import Note
from elo_core.present.i18n import N_, _
from elo_core.systems.glicko2.questions import RD, tau_field
from elo_core.systems.glicko2.rules import (
    DEVIATION,
    PROVISIONAL_DEVIATION,
    VOLATILITY,
    rate_period,
    update,
    weigh,
)
from elo_core.systems.glicko2.wording import WORDING


class Glicko2Member(Member):
    __slots__ = ("rd", "volatility")

    def __init__(self, player: Player, rd: float) -> None:
        super().__init__(player)
        self.rd: float = player.carried.get("rd", rd)
        self.volatility: float = player.carried.get("volatility", VOLATILITY)


class Glicko2List(GameByGame[Glicko2Member]):
    title = N_("Glicko-2")
    wording = WORDING
    carried = (
        Carried("rd", N_("Deviation"), "rd deviation 偏差", Number(0.01, 2000), is_figure=True),
        Carried("volatility", N_("Volatility"), "volatility 変動率", Number(10**-6, 100), is_figure=True),
    )

    rd: Field[float] = Field(
        RD,
        N_("Starting deviation"),
        N_("Glicko-2's rating deviation (default: {value})"),
        default=DEVIATION,
        fold=SETTINGS,
    )
    tau: Field[float] = tau_field(SETTINGS)

    def member(self, player: Player) -> Glicko2Member:
        return Glicko2Member(player, self.rd)

    def play(self, first: Glicko2Member, second: Glicko2Member, game: Game) -> None:
        lead, score, tau = first.rating - second.rating, game.score, self.tau
        _, _, information, surprise = weigh(lead, second.rd, score)
        _, _, other_information, other_surprise = weigh(-lead, first.rd, 1.0 - score)
        change, first.rd, first.volatility = update(first.rd, first.volatility, information, surprise, tau)
        first.rating += change
        change, second.rd, second.volatility = update(
            second.rd, second.volatility, other_information, other_surprise, tau
        )
        second.rating += change

    def explainer(
        self, own: Glicko2Member, opponent: Glicko2Member, game: Game, side: int
    ) -> Callable[[], Worked]:
        pairings = [Pairing(opponent.rating, game.seen_from(side)[2])]
        return partial(
            rate_period,
            own.rating,
            pairings,
            [opponent.rd],
            rd=own.rd,
            volatility=own.volatility,
            tau=self.tau,
        )

    def notes(self, games: Sequence[Game], register: Register[Glicko2Member]) -> list[Note]:
        return [Note("list_glicko2", {"rd": self.rd, "volatility": VOLATILITY, "tau": self.tau})]

    def is_provisional(self, member: Glicko2Member) -> bool:
        return member.rd >= PROVISIONAL_DEVIATION

    def marks(self) -> dict[str, str]:
        return {"provisional": _("* Provisional: the deviation is {rd} or more.", rd=PROVISIONAL_DEVIATION)}
