"""What does this game or event do to a classic Elo rating? Without a K, it is chosen as FIDE chooses it."""

from collections.abc import Sequence
from datetime import date
from typing import ClassVar

from elo_core.fields.declared import Field
from elo_core.fields.games import GameRow, Games, own_rating
from elo_core.fields.kinds import RATING, K, Switch
from elo_core.fields.question import ONLINE, Context, Question
from elo_core.fields.results import Opponent
from elo_core.model.event import EventResult
from elo_core.model.game import CHESS
from elo_core.model.pairing import DRAW, LOSS, WIN, Pairing
from elo_core.present import event as view
from elo_core.present.blocks import Paragraph, Report
from elo_core.present.i18n import N_, _
from elo_core.systems.classic.rules import rate_event
from elo_core.systems.classic.wording import WORDING
from elo_core.systems.fide.questions.fields import DETAILS, CareerFields
from elo_core.systems.fide.questions.rate import opponent_k_field, to_target
from elo_core.systems.fide.rules.editions import latest_edition
from elo_core.systems.fide.rules.k_factor import Career, choose_k, given_k
from elo_core.systems.fide.rules.performance import with_performances
from elo_core.systems.fide.rules.rating import RatedEvent, rate_period


def cap_field(fold: str) -> Field[bool]:
    help = N_("count the whole rating difference")
    return Field(Switch(), N_("400-point cap"), help, default=True, flag="--no-cap", fold=fold)


class DecimalRow(GameRow):
    opponent: Field[float | None] = Field(Opponent(RATING))


class ClassicFields(CareerFields, kw_only=True):
    rates: ClassVar[Sequence[str]] = (CHESS, ONLINE)
    wording = WORDING

    k: Field[float | None] = CareerFields.k.holding(K)
    peak: Field[float | None] = CareerFields.peak.holding(RATING)
    cap: Field[bool] = cap_field(DETAILS)

    def rate(self, rating: float, pairings: Sequence[Pairing], career: Career, today: date) -> EventResult:
        k = choose_k(rating, career, on=self.date or today, edition=latest_edition())
        result = rate_event(rating, pairings, k.value, capped=self.cap)
        return result._replace(steps=(k.step, *result.steps), notes=(*result.notes, *k.notes))


class ClassicGames(ClassicFields, Question[EventResult]):
    """One event on the logistic curve. Without `k`, K is chosen as FIDE chooses it."""

    summary = N_("Rate a game or an event with classic Elo")
    examples = ("1613 1609:win --k 32", "1200 2400:draw --k 40 --no-cap")

    rating: Field[float] = own_rating(RATING)
    games: Games[DecimalRow] = Games(DecimalRow)
    opponent_k: Field[float | None] = opponent_k_field(K)

    def answer(self, context: Context) -> EventResult:
        return with_performances(self.rate(self.rating, self.games.played[0], self.career, context.today))

    def report(self, result: EventResult, context: Context) -> Report:
        is_single = len(self.games.rows) == len(result.games) == 1
        outcomes = [self._outcome(score, context.today) for score in (WIN, DRAW, LOSS) if is_single]
        further = [to_target([("system", "classic"), *self.but(opponent_k=None).pairs()])]
        blocks = view.blocks(result, ".3f", outcomes, _by_table(result), further)
        return Report(view.headline(_("New Elo rating"), result), blocks)

    def data(self, result: EventResult) -> dict[str, object]:
        return view.data(result)

    def _outcome(self, score: float, today: date) -> tuple[EventResult, EventResult]:
        opponent = self.games.rows[0].pairing.opponent
        # A club that types its own K uses it for everyone.
        theirs = self.rate(
            opponent, [Pairing(self.rating, 1 - score)], Career(self.opponent_k or self.k), today
        )
        return self.rate(self.rating, [Pairing(opponent, score)], self.career, today), theirs


def _by_table(result: EventResult) -> list[Paragraph]:
    """What the same games and K give under FIDE's rules, where that differs."""
    if any(value != int(value) for value in (result.rating, result.k, *(g.opponent for g in result.games))):
        return []
    event = RatedEvent(
        int(result.rating), [Pairing(g.opponent, g.score) for g in result.games], latest_edition()
    )
    other = rate_period(event.rating, [event], given_k(result.k))
    text = _(
        "FIDE's rules, with a table in place of the curve, give {rating} ({change:+}).",
        rating=other.new_rating,
        change=other.change,
    )
    return [Paragraph(text)] if other.new_rating != result.new_rating else []
