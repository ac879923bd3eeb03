"""FIDE's lists: an event is rated from the list in force at its start, in the month in which it ends."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from elo_core.analysis.lists.members import Member, Register, Turn, Worked
from elo_core.analysis.records.events import Event, month_of, months_between
from elo_core.model.errors import InputError
from elo_core.model.game import Game, Side, Skipped
from elo_core.model.pairing import Pairing, RatedGame, Status
from elo_core.model.player import Player
from elo_core.model.working import Note, Step
from elo_core.systems.fide.lists.eligible import match_refusals
from elo_core.systems.fide.rules import first_rating, uplift
from elo_core.systems.fide.rules import rating as fide
from elo_core.systems.fide.rules.editions import Edition, TimeControl, edition_on
from elo_core.systems.fide.rules.first_rating import Results
from elo_core.systems.fide.rules.k_factor import Career, choose_k

Pool = Sequence[tuple[date, Results]]


class Settings(NamedTuple):
    """`rules_date` picks one day's rules for every event."""

    k: float | None
    rules_date: date | None
    time_control: TimeControl
    file_ratings: bool
    whole_matches: bool


class Adjustment(NamedTuple):
    steps: Sequence[Step]
    games: Sequence[RatedGame] = ()
    notes: Sequence[Note] = ()


class FideMember(Member):
    """`month` is the last in which they were rated, from the `previous` rating."""

    __slots__ = ("month", "pooled", "previous")

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.lapsed = "lapsed" in player.carried
        self.rated &= not self.lapsed
        self.month: date | None = month_of(player.carried["month"]) if "month" in player.carried else None
        self.previous: float | None = player.carried.get("previous")
        self.pooled: Pool = player.carried.get("pooled", ())

    def begin(self, rating: float, origin: str) -> None:
        super().begin(rating, origin)
        self.pooled, self.month = (), None


class _Part(NamedTuple):
    """One player's share of one event. `rating` is None for a newcomer."""

    rating: int | None
    edition: Edition
    start: date
    games: list[Game]
    pairings: list[Pairing]


class Months:
    def __init__(self, settings: Settings, register: Register[FideMember]) -> None:
        self._register, self._settings = register, settings
        self._last_listed = {member: member.month for member in register.values() if member.month}
        self._reached = max(self._last_listed.values(), default=None)
        self._seen_unrated: dict[FideMember, date] = {}
        self.skipped: list[Skipped] = []
        self.assumed: dict[str, Note] = {}
        self._affected: dict[str, set[str]] = defaultdict(set)

    def _assume(self, code: str, name: str) -> None:
        if name not in (names := self._affected[code]):
            names.add(name)
            self.assumed[code] = Note(code, {"count": len(names)})

    def is_late(self, event: Event) -> bool:
        """Whether the roster has already rated that month for one of its players."""
        members = (
            (self._register.get(name) for game in event.games for name in game.names)
            if self._last_listed
            else ()
        )
        return event.is_dated and any(
            member in self._last_listed and month_of(event.end) <= self._last_listed[member]
            for member in members
            if member
        )

    def _pass(self, month: date) -> None:
        """Moves on to this month's list, which may be the one on which FIDE raised the lower ratings."""
        if self._reached and self._reached < uplift.DAY <= month and not self._settings.rules_date:
            for member in self._register.values():
                if member.rated and (step := uplift.raised(int(member.rating))):
                    if member.month is None or member.month < uplift.MONTH_BEFORE:
                        member.month, member.previous = uplift.MONTH_BEFORE, member.rating
                    member.rating = step[0]
                    self._assume("list_uplift", member.name)
                    if member.turns is not None:
                        member.turns.append(Turn([], member.rating, partial(Adjustment, [step[1]])))
        self._reached = max(month, self._reached or month)

    def rate_month(self, month: date, events: Sequence[Event]) -> None:
        ratable = [(event, edition) for event in events if (edition := self._edition(event))]
        self._seen_unrated.clear()
        for event, _edition in sorted(ratable, key=lambda each: each[0].start):
            self._pass(month_of(event.start))
            self._admit(event)
        self._pass(month)
        parts: dict[FideMember, list[_Part]] = defaultdict(list)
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
            self.skipped += [Skipped.of(g, "too_early", other=error.values["earliest"]) for g in event.games]
            return None

    def _admit(self, event: Event) -> None:
        for game in event.games:
            for side in game.sides:
                name, rating, born = side.name, side.rating, side.born
                if game.site and rating is not None:
                    self._assume("list_online", name)
                    rating, side = None, side._replace(rating=None)
                member = self._enter(side, month_of(event.start))
                if born and not member.born and born <= event.start.year:
                    member.born = born
                if self._settings.file_ratings and rating not in (
                    None,
                    _in_force(member, month_of(event.start)),
                ):
                    self._assume("list_other_rating", name)

    def _enter(self, side: Side, month: date) -> FideMember:
        """One whom an earlier month's game shows as unrated is new to the list, and was not on that month's."""
        known = self._register.get(side.name)
        was_rated, pooled = known is None or known.rated, known.pooled if known else ()
        member = self._register.admit(side)
        if not member.rated:
            self._seen_unrated[member] = month
        elif not was_rated and (pooled or self._seen_unrated.get(member, month) < month):
            unrated_in = self._seen_unrated.get(member, month)
            member.month, member.previous = unrated_in if unrated_in < month else None, None
            if member.earlier_games is None:
                member.earlier_games = (
                    Results.total([Results(), *(each for _, each in pooled)]).games - member.games
                )
        return member

    def _share_out(self, event: Event, edition: Edition) -> dict[FideMember, _Part]:
        parts: dict[FideMember, _Part] = {}
        start = month_of(event.start)
        refused = list(
            match_refusals(
                event,
                lambda name: _in_force(self._register[name], start) is not None,
                whole=self._settings.whole_matches,
            )
        )
        if refused:
            self.skipped += [reason for _game, reason in refused]
            gone = {id(game) for game, _reason in refused}
            event = event._replace(games=[game for game in event.games if id(game) not in gone])
        scoreless = self._scoreless_newcomers(event, start)
        for game in event.games:
            members = [self._register[side.name] for side in game.sides]
            ratings = [_in_force(member, start) for member in members]
            if refusal := _refusal(game, members, ratings, edition, scoreless):
                self.skipped.append(refusal)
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

    def _scoreless_newcomers(self, event: Event, start: date) -> set[FideMember]:
        """Those for whom this is a first event, with no score against a rated player."""
        scores: Counter[FideMember] = Counter()
        for game in event.games:
            first, second = (self._register[side.name] for side in game.sides)
            for member, opponent, score in ((first, second, game.score), (second, first, 1 - game.score)):
                if not member.rated and not member.pooled and _in_force(opponent, start) is not None:
                    scores[member] += int(2 * score)
        for member in scores:
            member.pooled = [(month_of(event.end), Results())]  # marks the first event as played
        return {member for member, score in scores.items() if not score}

    def _rate(self, member: FideMember, parts: Sequence[_Part]) -> None:
        rating, last = int(member.rating), parts[-1]
        career = Career(member.k or self._settings.k, member.total_games, member.born, member.peak)
        try:
            k = choose_k(rating, career, on=last.start, edition=last.edition)
        except InputError as error:
            raise InputError("born_after_game", value=member.name, date=last.start) from error
        if k.notes:
            self._assume("list_assumed_k", member.name)
        if rating < last.edition.floor:
            self._assume("list_below_floor", member.name)
        events = [fide.RatedEvent(part.rating or rating, part.pairings, part.edition) for part in parts]
        member.rating = rating + fide.published_change(fide.period_hundredths(events, int(k.value)))
        member.peak = max(member.peak or 0, rating)
        if fide.falls_below_floor(rating, member.rating, last.edition):
            member.rated, member.lapsed = False, True
        if member.turns is not None:
            member.turns.append(
                Turn(_games(parts), member.rating, partial(fide.rate_period, rating, events, k))
            )

    def _pool(self, member: FideMember, month: date, parts: Sequence[_Part], results: Results) -> None:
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
            self._assume("list_first_rating", member.name)
        if member.turns is not None:
            member.turns.append(
                Turn(_games(parts), rating, partial(_explain_pool, parts, pooled), has_change=False)
            )


def _in_force(member: FideMember, month: date) -> float | None:
    """The rating on the list of this month, which is the member's last or a later one."""
    if member.month and month <= member.month:
        return member.previous
    return member.rating if member.rated else None


def _refusal(
    game: Game,
    members: Sequence[FideMember],
    ratings: Sequence[float | None],
    edition: Edition,
    scoreless: set[FideMember],
) -> Skipped | None:
    first, second = ratings
    if first is not None and second is not None:
        return None if fide.gap_is_rated(first, second, edition) else Skipped.of(game, "gap")
    if first is None and second is None:
        return Skipped.of(game, "both_unrated")
    if edition.first_rule is None:
        return Skipped.of(game, "no_first_rule")
    return Skipped.of(game, "first_zero") if scoreless.intersection(members) else None


def _games(parts: Sequence[_Part]) -> list[Game]:
    return [game for part in parts for game in part.games]


def _explain_pool(parts: Sequence[_Part], pooled: Results) -> Worked:
    edition = parts[-1].edition
    these_games = first_rating.rate_newcomer(
        [[pairing for part in parts for pairing in part.pairings]], edition
    )
    _, steps, notes = first_rating.estimate(pooled, edition)
    if not first_rating.published(pooled, edition):
        notes.append(Note("not_published", {"games": first_rating.FEWEST_GAMES, "floor": edition.floor}))
    return these_games._replace(steps=tuple(steps), notes=tuple(notes))
