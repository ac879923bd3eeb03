"""What do I need, to gain so many points, to reach a rating or to keep mine?"""

from collections.abc import Sequence
from typing import ClassVar

from elo_core.analysis.goals import view
from elo_core.analysis.goals.solve import ChessTarget, Prospects, solve
from elo_core.fields.declared import Field
from elo_core.fields.kinds import WHOLE_RATING, OneOf, Whole
from elo_core.fields.question import Context, Question
from elo_core.model.errors import InputError
from elo_core.present.blocks import Report
from elo_core.present.i18n import N_, NP_
from elo_core.present.links import Pairs

_AIMS = {"gain": NP_("goal", "Gain"), "reach": NP_("goal", "Reach"), "keep": NP_("goal", "Keep")}


class Goal(Question[ChessTarget], kw_only=True):
    """A system adds the player's rating and games, and says how it would rate more of them."""

    summary = N_("Work out what it takes to reach a rating")
    examples: ClassVar[Sequence[str]] = (
        "1800 --gain 10 --k 20",
        "1980 1950:win 2010 2075 1990 --reach 2000",
        "1800 1750 1900 1820",
    )
    page = "target/"
    starting = {"rating": 1800, "gain": 10}

    gain: Field[int | None] = Field(
        Whole(-1000, 1000, "POINTS"),
        N_("Points to gain"),
        N_("the points to gain"),
        large=True,
        only=("aim", "gain"),
    )
    reach: Field[int | None] = Field(
        WHOLE_RATING,
        N_("Rating to reach"),
        N_("the rating to reach (default: keep yours; in shogi, the next rank)"),
        large=True,
        only=("aim", "reach"),
    )
    aim: Field[str | None] = Field(OneOf(_AIMS), N_("Goal"), flag=None)

    def prospects(self, context: Context) -> Prospects:
        raise NotImplementedError

    def check(self) -> None:
        if self.gain is not None and self.reach is not None:
            raise InputError("gain_and_reach", field="gain")
        if self.aim in ("gain", "reach") and self.gain is None and self.reach is None:
            raise InputError("missing", field=self.aim)

    def pairs(self) -> Pairs:
        aim = "reach" if self.reach else "keep" if self.gain is None else "gain"
        return Question.pairs(self.but(aim=aim))

    def answer(self, context: Context) -> ChessTarget:
        event = self.prospects(context)
        return solve(event, self.reach or event.rating + (self.gain or 0))

    def report(self, result: ChessTarget, context: Context) -> Report:
        return view.report(result)

    def data(self, result: ChessTarget) -> dict[str, object]:
        return view.data(result)
