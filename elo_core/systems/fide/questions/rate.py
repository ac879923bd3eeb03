"""What does this game, event or month do to my rating?"""

from elo_core.fields.declared import Field
from elo_core.fields.games import GameRow, Games, own_rating
from elo_core.fields.kinds import WHOLE_K, WHOLE_RATING, Kind
from elo_core.fields.question import Context, Question
from elo_core.model.event import EventResult
from elo_core.model.pairing import DRAW, LOSS, WIN, Pairing
from elo_core.present import event as view
from elo_core.present import links
from elo_core.present.blocks import Link, Paragraph, Report
from elo_core.present.i18n import N_, _
from elo_core.systems.fide.questions.fields import DETAILS, EVENTS, LaterEvent, PeriodFields
from elo_core.systems.fide.rules.k_factor import Career
from elo_core.systems.fide.rules.performance import with_performances
from elo_core.systems.fide.rules.period import Period
from elo_core.systems.fide.rules.rating import change_on_curve


def opponent_k_field(kind: Kind[float]) -> Field[float | None]:
    return Field(
        kind, N_("Opponent’s K"), placeholder=N_("automatic"), hint=N_("For a single game"), fold=DETAILS
    )


def to_target(pairs: links.Pairs) -> Link:
    return Link(_("What do I need?"), links.between("", "target/", [("aim", "keep"), *pairs]))


class FideGames(PeriodFields, Question[EventResult]):
    """One event under the FIDE rules in force on `date`, its first day (default: today).

    `k` is K as the list shows it; without it, K follows from `games_played`, `born` and `peak`.
    `other_games` are the month's other rated games, which count for the 700 rule.
    Among the games, `"event:1620"` starts another event of the month, rated from 1620; the total is
    then added to `list_rating` (default: the last event's rating). `"event::2026-12-05"` starts one in a later
    month, from the rating that the earlier ones give.
    """

    summary = N_("Rate a game or an event under FIDE's rules")
    examples = (
        "1613 1609:win --k 32",
        "1800 1900:draw 1750:win bye unrated:win --born 2010",
        "2054 2100:win 1990:draw event:2061 2150:loss",
        "2500 2480:loss --time-control rapid --date 2025-06-01 --json",
    )
    starting = {"rating": 1613, "games": "1609:win"}

    rating: Field[int] = own_rating(WHOLE_RATING)
    games: Games[GameRow] = Games(GameRow, event=LaterEvent, fold=EVENTS)
    opponent_k: Field[float | None] = opponent_k_field(WHOLE_K)

    def answer(self, context: Context) -> EventResult:
        return with_performances(self.period(self.rating, self.games, context.today).rate())

    def report(self, result: EventResult, context: Context) -> Report:
        headline = view.headline(_("New FIDE rating"), result)
        pairs = self.but(opponent_k=None).pairs() if context.is_page else []
        further = [to_target(pairs), Link(_("Why does my number differ?"), links.between("", "why/", pairs))]
        if self.games.headings or self.list_rating:
            return Report(headline, view.blocks(result, ".2f", further=further))
        period = self.period(self.rating, self.games, context.today)
        is_single = len(self.games.rows) == len(result.games) == 1
        outcomes = [self._outcome(period, score) for score in (WIN, DRAW, LOSS) if is_single]
        change = change_on_curve(result, period.events[0].edition)
        text = _(
            "The classic curve, in place of FIDE's table, gives {rating} ({change:+}).",
            rating=self.rating + change,
            change=change,
        )
        remarks = [Paragraph(text)] if change != result.change else []
        return Report(headline, view.blocks(result, ".2f", outcomes, remarks, further))

    def data(self, result: EventResult) -> dict[str, object]:
        return view.data(result)

    def _outcome(self, period: Period, score: float) -> tuple[EventResult, EventResult]:
        [event] = period.events
        opponent = int(event.pairings[0].opponent)
        own = event._replace(pairings=[Pairing(opponent, score)])
        theirs = event._replace(rating=opponent, pairings=[Pairing(self.rating, 1 - score)])
        return period._replace(events=[own]).rate(), Period(
            [theirs], Career(self.opponent_k), period.on
        ).rate()
