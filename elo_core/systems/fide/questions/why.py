"""Why does the figure that I saw elsewhere differ?"""

import re

from elo_core.fields.declared import Field
from elo_core.fields.games import MAX_SOLVED_GAMES, GameRow, Games, own_rating
from elo_core.fields.kinds import MAX_RATING, WHOLE_RATING, Kind, Number
from elo_core.fields.question import Context, Question
from elo_core.model.text import normalise
from elo_core.present.blocks import Report
from elo_core.present.i18n import N_
from elo_core.systems.fide.questions.fields import EVENTS, LaterEvent, PeriodFields
from elo_core.systems.fide.rules.differences import Claim, Diagnosis, diagnose
from elo_core.systems.fide.rules.performance import with_performances
from elo_core.systems.fide.view import why as view


class Figure(Kind[str]):
    """Kept as text: its sign and its number of decimals are part of what it says."""

    metavar, control = "RATING", "decimal"
    number = Number(-MAX_RATING, MAX_RATING)

    def read(self, value: object) -> str:
        number = self.number.read(value)
        return normalise(value) if isinstance(value, str) else str(round(number, 2))


class OtherFigure(PeriodFields, Question[Diagnosis]):
    """The departures from FIDE's rules that would give the `claimed` rating or change."""

    summary = N_("Find why a figure from elsewhere differs")
    examples = ("2192 1800:win --k 40 --claimed 2196", "1800 1900:forfeit-win 1900:draw --claimed +16")
    page = "why/"
    starting = {"rating": 1800, "games": "1950:win 2000:win 1900:win", "claimed": 1841}

    rating: Field[int] = own_rating(WHOLE_RATING)
    games: Games[GameRow] = Games(GameRow, event=LaterEvent, limit=MAX_SOLVED_GAMES, fold=EVENTS)
    claimed: Field[str | float] = Field(
        Figure(),
        N_("The figure you saw"),
        N_("the rating or change that you saw"),
        required=True,
        positional=True,
        flag="--claimed",
        large=True,
    )

    def answer(self, context: Context) -> Diagnosis:
        written = str(self.claimed)
        figure, decimals = Figure.number.read(written), re.search("[.,]([0-9]{1,2})$", written)
        period = self.period(self.rating, self.games, context.today)
        result = with_performances(period.rate())
        events = [event for month, _result in period.months() for event in month]
        if written[0] in "+-":
            claims = [result.rating + figure]
        elif figure < self.rating / 2:  # a phone's number pad has no minus, so a bare change may be a loss
            claims = [result.rating + figure, result.rating - figure][:: -1 if result.exact_change < 0 else 1]
        else:
            claims = [figure]
        found = [
            diagnose(events, result, Claim(each, len(decimals[1]) if decimals else 0)) for each in claims
        ]
        return next((each for each in found if each.agrees or each.explanations), found[0])

    def report(self, result: Diagnosis, context: Context) -> Report:
        return view.report(result)

    def data(self, result: Diagnosis) -> dict[str, object]:
        return view.data(result)
