"""What do these shogi games do to my R点, and how many wins is it to the next rank?"""

import re

from elo_core.fields.declared import Declared, Field
from elo_core.fields.games import GameRow, Games, own_rating
from elo_core.fields.kinds import COUNT, RATING_FROM_ZERO, OneOf
from elo_core.fields.question import Context, Question
from elo_core.fields.results import Opponent
from elo_core.model.errors import InputError
from elo_core.model.game import SHOGI
from elo_core.model.pairing import LOSS, WIN
from elo_core.model.text import normalise
from elo_core.model.working import Note
from elo_core.present import links
from elo_core.present.blocks import Link, Report
from elo_core.present.i18n import N_, NP_, _
from elo_core.present.shogi_terms import HANDICAPS
from elo_core.systems.shogi.rules import handicaps
from elo_core.systems.shogi.rules.handicaps import Scale
from elo_core.systems.shogi.rules.ranks import standing
from elo_core.systems.shogi.rules.rating import ShogiEdition, ShogiResult, rate_games
from elo_core.systems.shogi.rules.target import ShogiTarget, wins_to_reach
from elo_core.systems.shogi.view import rating as view
from elo_core.systems.shogi.view import target as target_view
from elo_core.systems.shogi.wording import WORDING

_EDITIONS = {ShogiEdition.CLASSIC: NP_("shogi", "Classic"), ShogiEdition.CLUB24: N_("Club 24")}
_YOUR_RATING = NP_("shogi", "Your rating")
_MORE = N_("Games played and handicap values")


class Handicap(OneOf[str]):
    """From `give-rook` or `下手-飛車落ち`."""

    def __init__(self) -> None:
        super().__init__({}, "menu")

    def options(self) -> list[tuple[str, str]]:
        ways = {"receive": N_("{handicap}, received"), "give": N_("{handicap}, given")}
        named = [
            (f"{way}-{key}", _(ways[way], handicap=_(name)))
            for way in ways
            for key, name in HANDICAPS.items()
        ]
        return [("", _("Even game")), *named]

    def read(self, value: object) -> str:
        from elo_core.formats.shogi.words import handicap_of  # most games are even, and need not load it

        match = re.fullmatch("(give|上手|receive|下手)[-・ ]?(.+)", normalise(str(value)))
        if not match or (handicap := handicap_of(match[2])) not in HANDICAPS:
            raise InputError("not_a_handicap", value=value)
        return f"{'receive' if match[1] in ('receive', '下手') else 'give'}-{handicap}"


class HandicapRow(GameRow):
    opponent: Field[float | None] = Field(Opponent(RATING_FROM_ZERO, zero_is_unrated=False))
    handicap: Field[str | None] = Field(Handicap(), N_("Handicap"))


class ShogiFields(Declared, kw_only=True):
    wording = WORDING

    edition: Field[ShogiEdition] = Field(
        OneOf(_EDITIONS), N_("Rules"), N_("the rules (default: classic)"), default=ShogiEdition.CLASSIC
    )
    games_played: Field[int | None] = Field(
        COUNT,
        N_("Games played"),
        N_("rated games played before this event"),
        key="games",
        placeholder=N_("30 or more"),
        hint=N_("Fewer make the rating provisional"),
        fold=_MORE,
    )


class ShogiGames(ShogiFields, Question[ShogiResult]):
    """Shogi games, one after another. A handicap is a third part, as in `"1900:win:receive-bishop"`."""

    rates = (SHOGI,)
    summary = N_("Rate shogi games with the R点 rule")
    examples = (
        "1500 1600:win 1450:loss",
        "1500 1900:win:receive-bishop",
        "1200 1300:win --edition club24 --games 3",
    )
    page = "shogi/"
    starting = {"rating": 1500, "games": "1600:win"}

    rating: Field[int] = own_rating(RATING_FROM_ZERO, _YOUR_RATING)
    games: Games[HandicapRow] = Games(HandicapRow)
    handicap_scale: Field[Scale] = Field(
        OneOf({Scale.AMAREN: N_("Amaren"), Scale.MSO: "MSO"}),
        N_("Handicap values"),
        N_("what handicaps are worth (default: amaren)"),
        default=Scale.AMAREN,
        fold=_MORE,
    )

    def answer(self, context: Context) -> ShogiResult:
        points = [self._points(row.handicap, number) for number, row in enumerate(self.games.rows, 1)]
        result = rate_games(
            self.rating,
            self.games.played[0],
            edition=self.edition,
            games_played=self.games_played,
            handicaps=points,
        )
        if not any(points[game.number - 1] for game in result.games):
            return result
        note = Note("assumed_handicap_mso" if self.handicap_scale is Scale.MSO else "assumed_handicap_amaren")
        return result._replace(notes=(*result.notes, note))

    def report(self, result: ShogiResult, context: Context) -> Report:
        others = self.games.ending_in(WIN, LOSS) if result.games else []
        pairs = [("rating", str(result.new_rating)), ("edition", self.edition.value)]
        pairs += [] if self.games_played is None else [("games", str(self.games_played + len(result.games)))]
        further = Link(
            _("How many wins to the next rank?"), links.between(self.page, StraightWins.page, pairs)
        )
        return view.report(result, [self.but(games=games).answer(context) for games in others], further)

    def data(self, result: ShogiResult) -> dict[str, object]:
        return view.data(result) | view.rank_data(result)

    def _points(self, handicap: str | None, number: int) -> int:
        way, _dash, name = (handicap or "").partition("-")
        points = handicaps.POINTS[self.handicap_scale].get(name) if handicap else 0
        if points is None:
            raise InputError("handicap_not_on_scale").at("handicap", row=number)
        return points if way == "receive" else -points


class StraightWins(ShogiFields, Question[ShogiTarget]):
    """The straight wins needed to `gain` points, to `reach` a rating or, with neither, to reach the next rank."""

    examples = ("1500 --system shogi --against 1600",)
    page = "shogi/target/"
    starting = {"rating": 1500}

    rating: Field[int] = own_rating(RATING_FROM_ZERO, _YOUR_RATING)
    against: Field[int | None] = Field(
        RATING_FROM_ZERO,
        N_("Opponents’ rating"),
        N_("in shogi, the opponents' rating (default: your own)"),
        placeholder=N_("your own"),
    )
    reach: Field[int | None] = Field(RATING_FROM_ZERO, N_("Rating to reach"), placeholder=N_("the next rank"))
    gain: Field[int | None] = Field(RATING_FROM_ZERO, help=N_("the points to gain"))
    games_played: Field[int | None] = ShogiFields.games_played.holding(
        COUNT, fold="", only=("edition", "club24")
    )

    def check(self) -> None:
        if self.gain is not None and self.reach is not None:
            raise InputError("gain_and_reach", field="gain")

    def answer(self, context: Context) -> ShogiTarget:
        gain = standing(self.rating).points_to_next if self.gain is None else self.gain
        if self.reach is None and gain is None:
            raise InputError("no_next_rank", field="reach")
        goal = self.rating + (gain or 0) if self.reach is None else self.reach
        return wins_to_reach(self.rating, goal, self.against, self.edition, self.games_played)

    def report(self, result: ShogiTarget, context: Context) -> Report:
        return target_view.report(result, is_next_rank=self.reach is None and self.gain is None)

    def data(self, result: ShogiTarget) -> dict[str, object]:
        reachable = result.wins is not None
        return {
            "goal": result.goal,
            "reachable": reachable,
            "wins": result.wins,
            "result": view.data(result.result),
        }
