"""What do these games do to a Glicko-2 rating?"""

from elo_core.fields.declared import Field
from elo_core.fields.games import GameRow, Games, own_rating
from elo_core.fields.kinds import RATING, Number
from elo_core.fields.question import ONLINE, Context, Question
from elo_core.fields.results import Opponent
from elo_core.model.game import CHESS, SHOGI
from elo_core.model.pairing import DRAW, LOSS, WIN
from elo_core.model.working import Note
from elo_core.present.blocks import Report
from elo_core.present.i18n import N_
from elo_core.systems.glicko2 import view
from elo_core.systems.glicko2.rules import DEVIATION, TAU, VOLATILITY, Glicko2Result, rate_period
from elo_core.systems.glicko2.wording import WORDING

RD = Number(1, 1000, "RD")
_MORE = N_("Volatility and τ")


def tau_field(fold: str) -> Field[float]:
    hint = N_("How fast the volatility may change")
    return Field(
        Number(0.05, 2), "τ", N_("Glicko-2's τ (default: {value})"), default=TAU, hint=hint, fold=fold
    )


class DeviationRow(GameRow):
    after_slash = "opponent_rd"

    opponent: Field[float | None] = Field(Opponent(RATING))
    opponent_rd: Field[float | None] = Field(RD, N_("Opponent’s deviation"), placeholder=N_("the same"))


class Glicko2Games(Question[Glicko2Result]):
    """One rating period. An opponent has their deviation, as in `"1400/30:win"` or `(1400, 1, 30)`."""

    rates = (CHESS, ONLINE, SHOGI)
    summary = N_("Rate games with Glicko-2")
    examples = ("1500 1400/30:win 1550/100:loss 1700/300:loss --rd 200",)
    page = "glicko2/"
    starting = {"rating": 1500, "rd": 80, "games": "1550/80:win"}
    wording = WORDING

    rating: Field[float] = own_rating(RATING)
    games: Games[DeviationRow] = Games(DeviationRow, N_("OPPONENT/RD:RESULT, such as 1400/30:win"))
    rd: Field[float | None] = Field(RD, N_("Your deviation (RD)"), placeholder=str(DEVIATION), large=True)
    volatility: Field[float] = Field(
        Number(0.001, 1),
        N_("Volatility"),
        N_("Glicko-2's volatility (default: {value})"),
        default=VOLATILITY,
        fold=_MORE,
    )
    tau: Field[float] = tau_field(_MORE)

    def answer(self, context: Context) -> Glicko2Result:
        rd, rows = self.rd or DEVIATION, self.games.rows
        others = [row.opponent_rd or rd for row in rows]
        result = rate_period(
            self.rating, self.games.played[0], others, rd=rd, volatility=self.volatility, tau=self.tau
        )
        notes = list(result.notes)
        if self.rd is None:
            notes.append(Note("assumed_rd", {"rd": rd}))
        if any(rows[game.number - 1].opponent_rd is None for game in result.games):
            notes.append(Note("assumed_opponent_rd", {"rd": rd}))
        return result._replace(notes=(*notes, Note("not_online")))

    def report(self, result: Glicko2Result, context: Context) -> Report:
        others = self.games.ending_in(WIN, DRAW, LOSS) if result.games else []
        return view.report(result, [self.but(games=games).answer(context) for games in others])

    def data(self, result: Glicko2Result) -> dict[str, object]:
        return view.data(result)
