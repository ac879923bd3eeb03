"""Is this a title norm, and what score does one take?"""

import re

from elo_core.fields.declared import Field
from elo_core.fields.games import MAX_SOLVED_GAMES, GameRow, Games
from elo_core.fields.kinds import Kind, OneOf, Whole
from elo_core.fields.question import Context, Question
from elo_core.model.errors import InputError
from elo_core.model.pairing import LOSS, WIN, LeftOut, Status
from elo_core.model.text import normalise
from elo_core.present.blocks import Report
from elo_core.present.i18n import N_
from elo_core.systems.fide.rules import norms
from elo_core.systems.fide.rules.norms import Norm, NormGame
from elo_core.systems.fide.view import norm as view
from elo_core.systems.fide.wording import WORDING

_GIVEN_POINTS = ((WIN, Status.FORFEIT), (WIN, Status.BYE), (LOSS, Status.BYE))
_HELD = {"": N_("Title unknown"), "none": N_("No title")} | {title: title for title in norms.ALL_TITLES}


class Federation(Kind[str]):
    metavar = "CODE"

    def read(self, value: object) -> str:
        if not re.fullmatch("[a-z]{3}", code := normalise(str(value))):
            raise InputError("not_a_federation", value=value)
        return code.upper()


class NormRow(GameRow):
    title: Field[str | None] = Field(OneOf(_HELD, "select"), N_("Opponent’s title"))
    federation: Field[str | None] = Field(
        Federation(), N_("Opponent’s federation"), placeholder=N_("Federation")
    )


class NormGames(Question[Norm]):
    """A game may add the opponent's title and federation, as in `"2510:win:GM:GER"`."""

    summary = N_("Check the conditions for a title norm")
    examples = ("2510:win:GM:GER 2420:draw:IM:IND 2380:?:FM:JPN 2550 --title IM --federation JPN",)
    page = "norms/"
    starting = {
        "federation": "JPN",
        "games": "2380:win:fm:IND 2545:draw:gm:GER 2470:win:im:ESP 2610:loss:gm:UZB 2455:win:im:IND "
        "2560:draw:gm:ARM 2490:win:im:GER 2585:draw:gm:USA 2520:draw:gm:POL",
    }
    wording = WORDING

    games: Games[NormRow] = Games(
        NormRow,
        N_("OPPONENT:RESULT:TITLE:FEDERATION; ? for a game still to play, none for no title"),
        planned=True,
        limit=MAX_SOLVED_GAMES,
    )
    title: Field[str] = Field(
        OneOf({title: title for title in norms.TITLES}),
        N_("Norm"),
        N_("the norm (default: GM)"),
        default="GM",
        positional=True,
        key="norm",
        flag="--title",
    )
    federation: Field[str | None] = Field(
        Federation(),
        N_("Federation"),
        N_("your federation, such as JPN"),
        key="own_federation",
        flag="--federation",
    )
    rounds: Field[int | None] = Field(
        Whole(1, MAX_SOLVED_GAMES),
        N_("Rounds in the event"),
        N_("the event's rounds (default: 9, or as many as are given)"),
        placeholder="9",
    )

    def answer(self, context: Context) -> Norm:
        games, left_out = [], []
        for number, row in enumerate(self.games.rows, 1):
            if (pairing := row.pairing).status in (Status.FORFEIT, Status.BYE):
                left_out.append(LeftOut.unplayed(number, pairing))
            elif pairing.status is Status.BLANK:
                games.append(NormGame(number, None, None, is_paired=False))
            else:
                rating = int(pairing.opponent) if pairing.status is Status.PLAYED else None
                games.append(NormGame(number, rating, row.result[0], row.title, row.federation))
        rows = self.games.rows
        rounds = self.rounds or max(norms.FEWEST_GAMES, len(rows))
        if rounds < len(rows):
            raise InputError("fewer_rounds", field="rounds", value=rounds, count=len(rows))
        games += [NormGame(number + 1, None, None, is_paired=False) for number in range(len(rows), rounds)]
        # A bye with no point given may be the one that the pairing gave, but a half-point bye is asked for.
        given = [p for row in rows if (p := row.pairing)[1:] in _GIVEN_POINTS]
        is_spared = rounds == norms.FEWEST_GAMES and len(left_out) == len(given) == 1
        return norms.assess(self.title, games, left_out, self.federation, norms.FEWEST_GAMES - is_spared)

    def report(self, result: Norm, context: Context) -> Report:
        return view.report(result)

    def data(self, result: Norm) -> dict[str, object]:
        return view.data(result)
