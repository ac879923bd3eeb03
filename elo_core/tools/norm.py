"""Is this a title norm, and what score does one take?"""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

from elo_core.errors import InputError
from elo_core.present import norms as view
from elo_core.present.blocks import Report
from elo_core.present.i18n import join_list
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.pairings import TO_PLAY, game_rows, limit_rows, read_pairing
from elo_core.rules.fide import norms
from elo_core.rules.fide.norms import Norm, NormGame, State
from elo_core.rules.pairing import LeftOut, Status
from elo_core.rules.working import Note

_parse_norm = values.one_of(map(str.lower, norms.TITLES))
_parse_title = values.one_of(map(str.lower, (*norms.ALL_TITLES, "none")))


class Checked(NamedTuple):
    chosen: Norm
    norms: list[Norm]
    games: int
    notes: list[Note]


def _parse_federation(text: str) -> str:
    if not re.fullmatch("[a-z]{3}", code := values.normalise(text)):
        raise InputError("not_a_federation", value=text)
    return code.upper()


def calculate(form: Form) -> Checked:
    name = (form.get("norm", _parse_norm) or "gm").upper()
    own = form.get("own_federation", _parse_federation)
    games, notes = [], []
    for number, row in enumerate(limit_rows(game_rows(form, "title", "federation")), 1):
        opponent, score, status = read_pairing(row, values.parse_whole_rating, may_be_planned=True)
        title, federation = row.get("title", _parse_title), row.get("federation", _parse_federation)
        if status in (Status.FORFEIT, Status.BYE):
            notes.append(LeftOut(number, status.value).note)
        else:
            rating = None if status is Status.UNRATED else int(opponent)
            games.append(
                NormGame(
                    number,
                    rating,
                    None if row.text("result") == TO_PLAY else score,
                    title and title.upper(),
                    federation,
                )
            )
    form.check()
    if not games:
        raise InputError("no_played_games")
    checked = {title: norms.check(title, games, own) for title in norms.TITLES}
    failed = {condition.code for condition in checked[name].conditions if condition.state is State.NOT_MET}
    if failed and (dropped := norms.wins_to_drop(name, games, own)):
        notes.append(Note("norm_drop_wins", {"games": join_list(map(str, dropped))}))
    notes += [Note("norm_fewer_games")] * ("games" in failed and len(games) >= norms.FEWEST_GAMES - 2)
    notes += [Note("norm_waiver")] * any("federation" in code for code in failed)
    return Checked(checked[name], list(checked.values()), len(games), [*notes, Note("norm_sources")])


def answer(form: Form, today: date) -> Report:
    return view.report(*calculate(form))
