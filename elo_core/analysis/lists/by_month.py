"""FIDE's lists: an event is rated from the list in force at its start, in the month in which it ends."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import groupby
from typing import NamedTuple

from elo_core.analysis.events import Event, find_events, month_of, months_between
from elo_core.analysis.lists.members import Explained, Member, Register, Turn
from elo_core.errors import InputError
from elo_core.readers.game import Game, Skipped
from elo_core.rules.fide import first_rating
from elo_core.rules.fide import rating as fide
from elo_core.rules.fide.editions import Edition, edition_on
from elo_core.rules.fide.first_rating import Results
from elo_core.rules.fide.k_factor import Player, choose_k
from elo_core.rules.pairing import Pairing, Status
from elo_core.rules.working import Note


class _Part(NamedTuple):
    """One player's share of one event. `rating` is None for a newcomer."""

    rating: int | None
    edition: Edition
    start: date
    games: list[Game]
    pairings: list[Pairing]


def replay(games: Sequence[Game], register: Register) -> tuple[list[Skipped], list[Note]]:
    """Rates the games into the register. Gives back those that it could not, and what it assumed."""
    settings = register.settings
    undated = settings.rules_date or settings.today
    events = [Event.of(games, undated)] if games and settings.one_event else find_events(games, undated)
    lists = _Lists(register)
    for month, ended in groupby(events, lambda event: month_of(event.end)):
        lists.rate_month(month, list(ended))
    notes = [Note(f"list_{code}", {"count": len(names)}) for code, names in lists.assumed.items()]
    if count := sum(not game.date for game in games):
        notes.append(Note("list_undated", {"count": count, "date": undated}))
    if not settings.one_event and len(events) > 1:
        notes.append(Note("list_by_month"))
    return lists.skipped, notes


class _Lists:
    def __init__(self, register: Register) -> None:
        self._register, self._settings = register, register.settings
        self.skipped: list[Skipped] = []
        self.assumed: dict[str, set[str]] = defaultdict(set)

    def rate_month(self, month: date, events: Sequence[Event]) -> None:
        ratable = [(event, edition) for event in events if (edition := self._edition(event))]
        for event, _ in ratable:
            self._admit(event)
        parts: dict[Member, list[_Part]] = defaultdict(list)
        for event, edition in ratable:
            for member, part in self._share_out(event, edition).items():
                parts[member].append(part)
        for member, played in parts.items():
            counted = [game for part in played for game in part.pairings if game.status is Status.PLAYED]
            before = member.rating if member.rated else None
            if before is None:
                self._pool(member, month, played, Results.of(counted))
            else:
                self._rate(member, played)
            if member.month is None or member.month < month:
                member.month, member.previous = month, before
            member.games += len(counted)
            member.score += sum([game.score for game in counted])
            member.opposition += sum([game.opponent for game in counted])
            if (
                before is None and member.rated
            ):  # the games behind a first rating count as the first of a career
                member.earlier_games = Results.total(r for _, r in member.pooled).games - member.games
                member.pooled = ()

    def _edition(self, event: Event) -> Edition | None:
        try:
            return edition_on(self._settings.rules_date or event.start, self._settings.time_control)
        except InputError as error:
            self.skipped += [
                Skipped(g.source, "too_early", {"other": error.values["earliest"]}) for g in event.games
            ]
            return None

    def _admit(self, event: Event) -> None:
        for game in event.games:
            for name, rating, born in zip(game[:2], game[4:6], game.born or (None, None), strict=True):
                if game.site and rating is not None:
                    self.assumed["online"].add(name)
                    rating = None
                member = self._register.admit(name, rating)
                if born and not member.born and born <= event.start.year:
                    member.born = born
                if self._settings.file_ratings and rating not in (
                    None,
                    _in_force(member, month_of(event.start)),
                ):
                    self.assumed["other_rating"].add(name)

    def _share_out(self, event: Event, edition: Edition) -> dict[Member, _Part]:
        parts: dict[Member, _Part] = {}
        start = month_of(event.start)
        scoreless = self._scoreless_newcomers(event, start)
        for game in event.games:
            members = self._register[game.first], self._register[game.second]
            ratings = [_in_force(member, start) for member in members]
            if reason := _why_left_out(members, ratings, edition, scoreless):
                self.skipped.append(Skipped(game.source, reason))
                continue
            for member, own, opponent, score in zip(
                members, ratings, ratings[::-1], (game.score, 1 - game.score), strict=True
            ):
                if member not in parts:
                    # Rated since the event began: rated in it, though still unrated for the opponents.
                    rating = int(member.rating if own is None else own) if member.rated else None
                    parts[member] = _Part(rating, edition, event.start, [], [])
                parts[member].games.append(game)
                parts[member].pairings.append(Pairing.against(opponent, score))
        return parts

    def _scoreless_newcomers(self, event: Event, start: date) -> set[Member]:
        """Those for whom this is a first event, with no score against a rated player."""
        scores: Counter[Member] = Counter()
        for game in event.games:
            first, second = self._register[game.first], self._register[game.second]
            for member, opponent, score in ((first, second, game.score), (second, first, 1 - game.score)):
                if not member.rated and not member.pooled and _in_force(opponent, start) is not None:
                    scores[member] += int(2 * score)
        for member in scores:
            member.pooled = [(month_of(event.end), Results())]  # marks the first event as played
        return {member for member, score in scores.items() if not score}

    def _rate(self, member: Member, parts: Sequence[_Part]) -> None:
        rating, last = int(member.rating), parts[-1]
        player = Player(member.k or self._settings.k, member.total_games, member.born, member.peak)
        try:
            k = choose_k(rating, player, on=last.start, edition=last.edition)
        except InputError as error:
            raise InputError("born_after_game", value=member.name, date=last.start) from error
        if k.notes:
            self.assumed["assumed_k"].add(member.name)
        if rating < last.edition.floor:
            self.assumed["below_floor"].add(member.name)
        events = [fide.Event(part.rating or rating, part.pairings, part.edition) for part in parts]
        member.rating = rating + fide.published_change(fide.period_hundredths(events, int(k.value)))
        member.peak = max(member.peak or 0, rating)
        if fide.falls_below_floor(rating, member.rating, last.edition):
            member.rated, member.lapsed = False, True
        if member.turns is not None:
            member.turns.append(
                Turn(_games(parts), member.rating, partial(fide.rate_period, rating, events, k))
            )

    def _pool(self, member: Member, month: date, parts: Sequence[_Part], results: Results) -> None:
        edition = parts[-1].edition
        recent = [
            (when, r)
            for when, r in member.pooled
            if r.games and months_between(when, month) < first_rating.POOLED_MONTHS
        ]
        member.pooled = [*recent, (month, results)]
        pooled = Results.total(each for _, each in member.pooled)
        if rating := first_rating.published(pooled, edition):
            member.rating, member.rated, member.lapsed = rating, True, False
            self.assumed["first_rating"].add(member.name)
        if member.turns is not None:
            member.turns.append(Turn(_games(parts), rating, partial(_explain_pool, parts, pooled)))


def _in_force(member: Member, month: date) -> float | None:
    """The rating on the list of this month, which is the member's last or a later one."""
    if member.month and month <= member.month:
        return member.previous
    return member.rating if member.rated else None


def _why_left_out(
    members: Sequence[Member], ratings: Sequence[float | None], edition: Edition, scoreless: set[Member]
) -> str | None:
    first, second = ratings
    if first is not None and second is not None:
        return None if fide.gap_is_rated(first, second, edition) else "gap"
    if first is None and second is None:
        return "both_unrated"
    if edition.first_rule is None:
        return "no_first_rule"
    return "first_zero" if scoreless.intersection(members) else None


def _games(parts: Sequence[_Part]) -> list[Game]:
    return [game for part in parts for game in part.games]


def _explain_pool(parts: Sequence[_Part], pooled: Results) -> Explained:
    edition = parts[-1].edition
    these_games = first_rating.rate_newcomer(
        [[pairing for part in parts for pairing in part.pairings]], edition
    )
    _, steps, notes = first_rating.estimate(pooled, edition)
    if not first_rating.published(pooled, edition):
        notes.append(Note("not_published", {"games": first_rating.FEWEST_GAMES, "floor": edition.floor}))
    return these_games._replace(steps=tuple(steps), notes=tuple(notes))
