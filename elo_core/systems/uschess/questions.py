"""What does this event do to my US Chess rating, and what do I need?"""

import datetime
from collections.abc import Sequence

from elo_core.analysis.goals.question import Goal
from elo_core.analysis.goals.solve import Prospects
from elo_core.fields.declared import Declared, Field
from elo_core.fields.games import MAX_SOLVED_GAMES, GameRow, Games, own_rating
from elo_core.fields.kinds import COUNT, DAY, RATING, OneOf, Switch
from elo_core.fields.question import Context, FromSection, Question
from elo_core.fields.results import Opponent
from elo_core.model.event import EventResult
from elo_core.model.game import Game
from elo_core.model.pairing import Pairing
from elo_core.model.working import Note
from elo_core.present import event as view
from elo_core.present import links
from elo_core.present.blocks import Link, Report
from elo_core.present.i18n import N_, _
from elo_core.systems.uschess import rules
from elo_core.systems.uschess.rules import History, Terms
from elo_core.systems.uschess.wording import WORDING

_DETAILS = N_("Games played, floor and date")
_RECORDS = {"mixed": N_("Mixed"), "won": N_("All won"), "lost": N_("All lost")}


def dual_field(fold: str) -> Field[bool]:
    help = N_("the regular rating, from an event that is also rated as quick")
    return Field(Switch(), N_("Dual-rated"), help, default=False, hint=N_("It matters above 2200"), fold=fold)


class UsChessRow(GameRow):
    opponent: Field[float | None] = Field(Opponent(RATING))


class UsChessFields(Declared, kw_only=True):
    wording = WORDING

    games_played: Field[int | None] = Field(
        COUNT,
        N_("Games played"),
        N_("rated games played before this event"),
        key="games",
        placeholder=N_("established"),
        hint=N_("Rated games before this event"),
        fold=_DETAILS,
    )
    peak: Field[float | None] = Field(RATING, N_("Highest rating ever"), fold=_DETAILS)
    floor: Field[float | None] = Field(RATING, N_("Your floor"), placeholder=N_("automatic"), fold=_DETAILS)
    date: Field[datetime.date | None] = Field(
        DAY, N_("First day of the event"), hint=N_("If empty, the day this was begun"), fold=_DETAILS
    )
    earlier: Field[str] = Field(OneOf(_RECORDS), N_("Your earlier games"), default="mixed", fold=_DETAILS)
    dual: Field[bool] = dual_field(_DETAILS)
    repeats: Field[bool] = Field(
        Switch(),
        N_("Repeated opponent"),
        N_("you met someone more than twice, or twice in three games"),
        default=False,
        hint=N_("More than twice, or twice in three games"),
        fold=_DETAILS,
    )
    rerated: Field[bool] = Field(
        Switch({False: N_("Before the event"), True: N_("Re-rated")}),
        N_("Opponents’ ratings"),
        N_("the opponents' ratings are those of the first pass"),
        default=False,
        fold=_DETAILS,
    )

    def rate(self, rating: float, pairings: Sequence[Pairing], today: datetime.date) -> EventResult:
        games = self.games_played or 0
        record = games * (self.earlier == "won"), 0, games * (self.earlier == "lost"), 0
        player = History(rating, self.games_played, self.peak, self.floor, record)
        result = rules.rate_event(
            player, pairings, Terms(self.date or today, self.dual), repeats=self.repeats
        )
        notes = [Note("us_rerated" if self.rerated else "us_estimate"), *result.notes]
        if self.games_played is None:
            notes.append(Note("us_established", {"games": round(rules.effective_games(rating))}))
        if any(game.reason == "unrated" for game in result.left_out):
            notes.append(Note("us_unrated_opponent"))
        return result._replace(notes=tuple(notes))

    @classmethod
    def from_section(cls, games: Sequence[Game], name: str, day: datetime.date) -> FromSection:
        sides = {side.name: side for game in reversed(games) for side in game.sides}
        players = {
            each: History(side.rating, side.games) if side.rating else History(rules.start_for(None), 0)
            for each, side in sides.items()
        }
        section = rules.section_of(games)
        strengths = rules.first_pass(players, section, Terms(day))
        repeats = rules.meets_too_often([opponent for opponent, _score in section[name]])
        own = {
            "rating": players[name].rating,
            "games": players[name].games,
            "repeats": "on" if repeats else None,
        }
        return FromSection(strengths, {**own, "rerated": "on"})


class UsChessGames(UsChessFields, Question[EventResult]):
    """One event under US Chess's formulas. It is an estimate, unless the opponents' ratings are `rerated`."""

    summary = N_("Estimate a US Chess rating")
    examples = ("1700 1650:win 1800:draw 1750:win 1900:win", "1500 1400:win 1550:draw 1650:loss --games 6")
    page = "uschess/"
    starting = {"rating": 1500, "games": "1450:win 1620:draw 1580:win"}

    rating: Field[float] = own_rating(RATING)
    games: Games[UsChessRow] = Games(UsChessRow)

    def answer(self, context: Context) -> EventResult:
        return self.rate(self.rating, self.games.played[0], context.today)

    def report(self, result: EventResult, context: Context) -> Report:
        label = _("New US Chess rating") if self.rerated else _("Estimated US Chess rating")
        headline = view.headline(label, result, _("A change of {exact:+.2f}", exact=result.exact_change))
        pairs = [("system", "uschess"), ("aim", "keep"), *self.pairs()]
        further = [Link(_("What do I need?"), links.between(self.page, Goal.page, pairs))]
        return Report(headline, view.blocks(result, ".3f", further=further))

    def data(self, result: EventResult) -> dict[str, object]:
        return view.data(result)


class UsChessGoal(UsChessFields, Goal):
    examples = ("1700 1650:win 1800 1750 --system uschess --gain 25",)

    rating: Field[float] = own_rating(RATING)
    games: Games[UsChessRow] = Games(UsChessRow, planned=True, required=False, limit=MAX_SOLVED_GAMES)

    def prospects(self, context: Context) -> Prospects:
        [played] = self.games.played
        return Prospects(
            self.rating,
            self.games.to_play,
            rate=lambda more: self.rate(self.rating, [*played, *more], context.today),
            describe=lambda result: result,
        )
