"""What does this game, event or month do to my rating?"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date

from elo_core.analysis.chess_event import ChessEvent
from elo_core.errors import InputError
from elo_core.present import chess as view
from elo_core.present import links
from elo_core.present.blocks import Link, Report
from elo_core.present.i18n import _
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.pairings import by_event, game_rows, read_pairing
from elo_core.rules.event import EventResult
from elo_core.rules.fide import rating as fide
from elo_core.rules.fide.editions import Edition, TimeControl, edition_on, latest_edition
from elo_core.rules.fide.k_factor import Player
from elo_core.rules.pairing import DRAW, LOSS, WIN, Pairing
from elo_core.rules.working import Note

_parse_system = values.one_of(["fide", "classic"])
_parse_time_control = values.one_of(TimeControl)
_SHARED_FIELDS = ("rating", "k", "games", "born", "peak", "date", "time_control", "other_games")


def _allows_decimals(form: Form) -> bool:
    return values.normalise(form.text("system")) == "classic"


def rating_parser(form: Form) -> Callable[[str], float]:
    return values.parse_rating if _allows_decimals(form) else values.parse_whole_rating


def _k_parser(form: Form) -> Callable[[str], float]:
    return values.parse_k if _allows_decimals(form) else values.parse_whole_k


def read(form: Form, today: date, rows: Sequence[Form] | None = None) -> ChessEvent:
    """`rows` are the games to read, if not all of the form's."""
    is_fide = form.get("system", _parse_system) != "classic"
    parse_rating, parse_k = rating_parser(form), _k_parser(form)
    rating = form.require("rating", parse_rating)
    (_, first), *later = [
        (head, [read_pairing(row, parse_rating) for row in games])
        for head, games in by_event(form, game_rows(form, several_events=True) if rows is None else rows)
    ]
    player = Player(
        k=form.get("k", parse_k),
        games=form.get("games", values.parse_count),
        born=form.get("born", values.parse_born),
        peak=form.get("peak", parse_rating),
    )
    on = form.get("date", values.parse_date) or today
    time_control = form.get("time_control", _parse_time_control) or TimeControl.STANDARD
    capped = form.get("cap", values.parse_switch) != "off"
    other_games = form.get("other_games", values.parse_month_games) if is_fide else None
    list_rating = form.get("list_rating", values.parse_whole_rating) if is_fide else None
    if later and not is_fide:
        later[0][0].reject(InputError("events_need_fide"), "event")

    def parse_edition(text: str) -> Edition:
        return edition_on(values.parse_date(text), time_control)

    heads = [
        (head.get("event", values.parse_whole_rating), head.get("event_date", parse_edition))
        for head, _ in later
    ]
    form.check()
    edition = edition_on(on, time_control) if is_fide else latest_edition()
    events: list[fide.Event] = []
    for (own, own_edition), (_head, pairings) in zip(heads, later, strict=True):
        before = events[-1] if events else fide.Event(int(rating), first, edition)
        events.append(fide.Event(own or before.rating, pairings, own_edition or before.edition))
    return ChessEvent(
        is_fide, rating, first, player, on, edition, capped, other_games or 0, events, list_rating
    )


def answer(form: Form, today: date) -> Report:
    opponent_k = form.get("opponent_k", _k_parser(form))
    event = read(form, today)
    result = event.rate()
    if event.later or event.list_rating:
        if not event.list_rating and any(later.rating != event.rating for later in event.later):
            result = result._replace(
                notes=(Note("assumed_list_rating", {"rating": event.base}), *result.notes)
            )
        return view.report(result, fide=True)
    single = len(event.pairings) == len(result.games) == 1
    outcomes = [_outcome(event, score, opponent_k) for score in (WIN, DRAW, LOSS)] if single else []
    further = _further_questions(form, event) if form.interactive else []
    return view.report(
        result, fide=event.fide, outcomes=outcomes, other=_other_system(event, result), further=further
    )


def _outcome(event: ChessEvent, score: float, opponent_k: float | None) -> view.Outcome:
    opponent = event.pairings[0].opponent
    # A club that types its own K uses it for everyone; FIDE's K is personal.
    k = opponent_k or (None if event.fide else event.player.k)
    other_side = event._replace(
        rating=opponent, pairings=[Pairing(event.rating, 1 - score)], player=Player(k), other_games=0
    )
    return view.Outcome(event._replace(pairings=[Pairing(opponent, score)]).rate(), other_side.rate())


def _other_system(event: ChessEvent, result: EventResult) -> EventResult | None:
    """The same games and K, by the curve if they were rated by the table, and the other way round."""
    if any(value != int(value) for value in (event.rating, result.k, *(g.opponent for g in result.games))):
        return None
    uncapped_from = event.edition.uncapped_from
    return event._replace(
        fide=not event.fide,
        pairings=[Pairing(game.opponent, game.score) for game in result.games],
        player=Player(result.k),
        capped=uncapped_from is None or event.rating < uncapped_from,
    ).rate()


def _further_questions(form: Form, event: ChessEvent) -> list[Link]:
    fields = [(name, form.text(name)) for name in _SHARED_FIELDS if form.text(name)]
    fields += [field for pairing in event.pairings for field in links.pairing_fields(pairing)]
    own = [(name, form.text(name)) for name in ("system", "cap") if form.text(name)]
    target = Link(_("What do I need?"), links.between("chess", "target", [*own, ("aim", "keep"), *fields]))
    return [target, Link(_("Why does my number differ?"), links.between("chess", "why", fields))][
        : 1 + event.fide
    ]
