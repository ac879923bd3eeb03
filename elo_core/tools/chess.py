"""What does this game or event do to my rating?"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_core.present import chess as view
from elo_core.present.blocks import Report
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.pairings import game_rows, read_pairing
from elo_core.rules import classic
from elo_core.rules.event import EventResult
from elo_core.rules.fide import rating as fide
from elo_core.rules.fide.editions import Edition, TimeControl, edition_on, latest_edition
from elo_core.rules.fide.k_factor import Player, choose_k
from elo_core.rules.pairing import DRAW, LOSS, WIN, Pairing

_parse_system = values.one_of(["fide", "classic"])
_parse_time_control = values.one_of(TimeControl)
_parse_switch = values.one_of(["on", "off"])


class Question(NamedTuple):
    fide: bool
    rating: float
    pairings: Sequence[Pairing]
    player: Player
    on: date
    edition: Edition
    capped: bool = True
    other_games: int = 0
    opponent_k: float | None = None

    def rate(self) -> EventResult:
        k = choose_k(self.rating, self.player, on=self.on, edition=self.edition)
        if self.fide:
            return fide.rate_event(
                int(self.rating), self.pairings, k, self.edition, other_games=self.other_games
            )
        return classic.rate_event(self.rating, self.pairings, k, capped=self.capped)


def read(form: Form, today: date) -> Question:
    is_fide = form.get("system", _parse_system) != "classic"
    parse_rating = values.parse_whole_rating if is_fide else values.parse_rating
    parse_k = values.parse_whole_k if is_fide else values.parse_k
    rating = form.require("rating", parse_rating)
    pairings = [read_pairing(row, parse_rating) for row in game_rows(form)]
    player = Player(
        k=form.get("k", parse_k),
        games=form.get("games", values.parse_count),
        born=form.get("born", values.parse_born),
        peak=form.get("peak", parse_rating),
    )
    on = form.get("date", values.parse_date) or today
    time_control = form.get("time_control", _parse_time_control) or TimeControl.STANDARD
    capped = form.get("cap", _parse_switch) != "off"
    other_games = form.get("other_games", values.parse_month_games) if is_fide else None
    opponent_k = form.get("opponent_k", parse_k)
    form.check()
    edition = edition_on(on, time_control) if is_fide else latest_edition()
    return Question(is_fide, rating, pairings, player, on, edition, capped, other_games or 0, opponent_k)


def answer(form: Form, today: date) -> Report:
    question = read(form, today)
    result = question.rate()
    single = len(question.pairings) == len(result.games) == 1
    outcomes = [_outcome(question, score) for score in (WIN, DRAW, LOSS)] if single else []
    return view.report(result, fide=question.fide, outcomes=outcomes, other=_other_system(question, result))


def _outcome(question: Question, score: float) -> view.Outcome:
    opponent = question.pairings[0].opponent
    # A club that types its own K uses it for everyone; FIDE's K is personal.
    k = question.opponent_k or (None if question.fide else question.player.k)
    other_side = question._replace(
        rating=opponent, pairings=[Pairing(question.rating, 1 - score)], player=Player(k), other_games=0
    )
    return view.Outcome(question._replace(pairings=[Pairing(opponent, score)]).rate(), other_side.rate())


def _other_system(question: Question, result: EventResult) -> EventResult | None:
    """The same games and K, by the curve if they were rated by the table, and the other way round."""
    if any(value != int(value) for value in (question.rating, result.k, *(g.opponent for g in result.games))):
        return None
    uncapped_from = question.edition.uncapped_from
    return question._replace(
        fide=not question.fide,
        pairings=[Pairing(game.opponent, game.score) for game in result.games],
        player=Player(result.k),
        capped=uncapped_from is None or question.rating < uncapped_from,
    ).rate()
