"""What do these shogi games do to my R点?"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_core.present import links
from elo_core.present.blocks import Link, Report
from elo_core.present.i18n import _
from elo_core.present.shogi import rating as view
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.pairings import game_rows, read_pairing
from elo_core.readers.shogi.words import parse_handicap
from elo_core.rules.pairing import LOSS, WIN, Pairing
from elo_core.rules.shogi import handicaps
from elo_core.rules.shogi.rating import Edition, ShogiResult, rate_games
from elo_core.rules.working import Note

parse_edition = values.one_of(Edition)
_parse_scale = values.one_of(handicaps.Scale)


class Question(NamedTuple):
    rating: int
    pairings: Sequence[Pairing]
    edition: Edition
    games_played: int | None
    handicaps: Sequence[int]
    scale: handicaps.Scale

    def rate(self) -> ShogiResult:
        result = rate_games(
            self.rating,
            self.pairings,
            edition=self.edition,
            games_played=self.games_played,
            handicaps=self.handicaps,
        )
        if any(self.handicaps[game.number - 1] for game in result.games):
            return result._replace(notes=(*result.notes, Note(f"assumed_handicap_{self.scale}")))
        return result


def read(form: Form) -> Question:
    scale = form.get("handicap_scale", _parse_scale) or handicaps.Scale.AMAREN

    def parse_points(text: str) -> int:
        received, handicap = parse_handicap(text)
        return handicaps.points(handicap, scale) * (1 if received else -1)

    rating = form.require("rating", values.parse_shogi_rating)
    rows = game_rows(form, "handicap")
    question = Question(
        rating,
        [read_pairing(row, values.parse_shogi_rating, zero_is_unrated=False) for row in rows],
        form.get("edition", parse_edition) or Edition.CLASSIC,
        form.get("games", values.parse_count),
        [row.get("handicap", parse_points) or 0 for row in rows],
        scale,
    )
    form.check()
    return question


def answer(form: Form, today: date) -> Report:
    question = read(form)
    result = question.rate()
    scores = (WIN, LOSS) if len(question.pairings) == len(result.games) == 1 else ()
    outcomes = [question._replace(pairings=[question.pairings[0]._replace(score=s)]).rate() for s in scores]
    fields = [("rating", str(result.new_rating)), ("edition", question.edition.value)]
    further = Link(_("How many wins to the next rank?"), links.between("shogi", "shogi_target", fields))
    return view.report(result, outcomes, further)
