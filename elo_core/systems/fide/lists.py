"""FIDE's lists: an event is rated from the list in force at its start, in the month in which it ends."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from elo_core.analysis.lists.members import Member, Register, Turn, Worked
from elo_core.analysis.lists.system import SETTINGS, System, k_field
from elo_core.analysis.records.events import Event, find_events, month_of, months_between
from elo_core.fields.declared import Field
from elo_core.fields.kinds import DAY, RATING_FROM_ZERO, WHOLE_K, Kind, Switch, Text
from elo_core.formats.tables.roster import LISTED_RATING, Carried
from elo_core.model.errors import InputError
from elo_core.model.game import Game, Skipped
from elo_core.model.pairing import Pairing, Status
from elo_core.model.player import Player
from elo_core.model.working import Note
from elo_core.present.i18n import N_, _
from elo_core.systems.fide.questions.fields import time_control_field
from elo_core.systems.fide.rules import first_rating
from elo_core.systems.fide.rules import rating as fide
from elo_core.systems.fide.rules.editions import Edition, TimeControl, edition_on
from elo_core.systems.fide.rules.first_rating import Results
from elo_core.systems.fide.rules.k_factor import Career, choose_k
from elo_core.systems.fide.rules.performance import fide_performance
from elo_core.systems.fide.wording import WORDING

_POOLED = re.compile(r"([0-9]{4}-[0-9]{2}) ([0-9]{1,6}(?:\.5)?)/([0-9]{1,6}) ([0-9]{1,10})")
Pool = Sequence[tuple[date, Results]]


class Pooled(Kind[Pool]):
    """A newcomer's results month by month, as `2026-01 1.5/3 5400; ...`."""

    def read(self, value: object) -> Pool:
        parts = [_POOLED.fullmatch(part) for part in str(value).split("; ")]
        if not all(part and float(part[2]) <= int(part[3]) for part in parts):
            raise InputError("not_a_number", value=value)
        return [(DAY.read(f"{p[1]}-01"), Results(int(p[3]), float(p[2]), int(p[4]))) for p in parts if p]

    def write(self, value: Any) -> str:
        return "; ".join(f"{month:%Y-%m} {score:g}/{games} {total}" for month, (games, score, total) in value)


class Lapsed(Text):
    def write(self, value: object) -> str:
        return "†" if value else ""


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


class FideList(System[FideMember]):
    title = N_("FIDE’s rules")
    wording = WORDING
    is_whole = True
    carried = (
        Carried("lapsed", N_("Below the floor"), "belowthefloor 下限未満", Lapsed()),
        Carried("month", N_("Last rated month"), "lastratedmonth 最終計算月", DAY),
        Carried(
            "previous", N_("Rating in that month"), "ratinginthatmonth その月のレーティング", LISTED_RATING
        ),
        Carried(
            "pooled",
            N_("Results towards a first rating"),
            "resultstowardsafirstrating 初期レーティング用の成績",
            Pooled(),
        ),
    )

    start: Field[float | None] = System.FIELDS["start"].holding(RATING_FROM_ZERO)
    k: Field[float | None] = k_field(WHOLE_K)
    date: Field[datetime.date | None] = Field(
        DAY,
        N_("Use the rules of this day"),
        N_("use FIDE's rules of this day for every event"),
        hint=N_("If empty, those of each event’s day"),
        fold=SETTINGS,
    )
    time_control: Field[TimeControl] = time_control_field(SETTINGS)
    one_event: Field[bool] = Field(
        Switch({False: N_("Month by month"), True: N_("As one event")}),
        N_("Rate the games"),
        N_("rate all the games as one FIDE event"),
        default=False,
        fold=SETTINGS,
    )

    def check(self) -> None:
        if self.date:
            edition_on(self.date, self.time_control)  # refuses a date that is too early

    def member(self, player: Player) -> FideMember:
        return FideMember(player)

    def begin_newcomer(self, member: FideMember) -> None:
        if self.start is not None:
            member.begin(self.start, "start")

    def performance(self, average: float, score: float, games: int) -> int:
        return fide_performance(average, score, games)

    def marks(self) -> dict[str, str]:
        return super().marks() | {
            "lapsed": _("† Fell below FIDE’s floor, and is unrated from the next list.")
        }

    def replay(
        self, games: Sequence[Game], register: Register[FideMember], today: datetime.date
    ) -> tuple[list[Skipped], list[Note]]:
        undated = self.date or today
        events = [Event.of(games, undated)] if games and self.one_event else find_events(games, undated)
        lists = Months(self, register)
        for month, ended in groupby(events, lambda event: month_of(event.end)):
            lists.rate_month(month, list(ended))
        notes = list(lists.assumed.values())
        if count := sum(not game.date for game in games):
            notes.append(Note("list_undated", {"count": count, "date": undated}))
        if not self.one_event and len(events) > 1:
            notes.append(Note("list_by_month"))
        return lists.skipped, notes


class _Part(NamedTuple):
    """One player's share of one event. `rating` is None for a newcomer."""

    rating: int | None
    edition: Edition
    start: date
    games: list[Game]
    pairings: list[Pairing]


class Months:
    def __init__(self, settings: FideList, register: Register[FideMember]) -> None:
        self._register, self._settings = register, settings
        self.skipped: list[Skipped] = []
        self.assumed: dict[str, Note] = {}
        self._affected: dict[str, set[str]] = defaultdict(set)

    def _assume(self, code: str, name: str) -> None:
        if name not in (names := self._affected[code]):
            names.add(name)
            self.assumed[code] = Note(code, {"count": len(names)})

    def rate_month(self, month: date, events: Sequence[Event]) -> None:
        ratable = [(event, edition) for event in events if (edition := self._edition(event))]
        for event, _edition in ratable:
            self._admit(event)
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
            return edition_on(self._settings.date or event.start, self._settings.time_control)
        except InputError as error:
            self.skipped += [
                Skipped(g.source, "too_early", {"other": error.values["earliest"]}) for g in event.games
            ]
            return None

    def _admit(self, event: Event) -> None:
        for game in event.games:
            for side in game.sides:
                name, rating, born = side.name, side.rating, side.born
                if game.site and rating is not None:
                    self._assume("list_online", name)
                    rating, side = None, side._replace(rating=None)
                member = self._register.admit(side)
                if born and not member.born and born <= event.start.year:
                    member.born = born
                if self._settings.file_ratings and rating not in (
                    None,
                    _in_force(member, month_of(event.start)),
                ):
                    self._assume("list_other_rating", name)

    def _share_out(self, event: Event, edition: Edition) -> dict[FideMember, _Part]:
        parts: dict[FideMember, _Part] = {}
        start = month_of(event.start)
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
        return None if fide.gap_is_rated(first, second, edition) else Skipped(game.source, "gap")
    if first is None and second is None:
        return Skipped(game.source, "both_unrated")
    if edition.first_rule is None:
        return Skipped(game.source, "no_first_rule")
    return Skipped(game.source, "first_zero") if scoreless.intersection(members) else None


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
