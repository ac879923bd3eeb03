"""One player's events, with all that decides their rating, ready to be rated or varied."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from elo_core.model.event import EventResult
from elo_core.model.pairing import Pairing, Status
from elo_core.model.working import Note, Step
from elo_core.systems.fide.rules.k_factor import TOP_RATING, Career, choose_k
from elo_core.systems.fide.rules.performance import fide_performance
from elo_core.systems.fide.rules.rating import RatedEvent, period_hundredths, published_change, rate_period

USUAL_LENGTH = timedelta(14)


class Later(NamedTuple):
    """An event after the first. `is_stated` is whether its rating was given, and is not just the one before."""

    start: date
    is_stated: bool


class Period(NamedTuple):
    """Each month is rated in turn. The last one's change is added to `list_rating`, or else to its last event's."""

    events: Sequence[RatedEvent]
    career: Career
    on: date
    other_games: int = 0
    list_rating: int | None = None
    later: Sequence[Later] = ()

    def rate(self) -> EventResult:
        results = [result for _events, result in self.months()]
        return results[0] if len(results) == 1 else _joined(results)

    def months(self) -> list[tuple[list[RatedEvent], EventResult]]:
        """With each event's rating as it is carried from month to month."""
        done: list[tuple[list[RatedEvent], EventResult]] = []
        events, career, on = [self.events[0]], self.career, self.on
        starts = [self.on, *(each.start for each in self.later)]
        for event, (start, is_stated), before in zip(self.events[1:], self.later, starts, strict=False):
            carried = events[-1].rating
            if (start.year, start.month) > (before.year, before.month):
                result = self._month(events, career, on, done, is_last=False)
                # An event that ran into this month is not yet in this month's rating, so they share a list.
                ran_on = before + USUAL_LENGTH >= start.replace(day=1)
                if not (ran_on and (self.list_rating or (is_stated and event.rating != result.new_rating))):
                    done.append((events, result))
                    career = _after(career, result, max(each.rating for each in events))
                    events, on, carried = [], start, result.new_rating
            events.append(event if is_stated else event._replace(rating=carried))
        return [*done, (events, self._month(events, career, on, done, is_last=True))]

    def _month(
        self,
        events: Sequence[RatedEvent],
        career: Career,
        on: date,
        done: Sequence[tuple[Sequence[RatedEvent], EventResult]],
        *,
        is_last: bool,
    ) -> EventResult:
        listed = self.list_rating if is_last else None
        base = listed or events[-1].rating
        peak = max(career.peak or 0, *(event.rating for event in events))
        k = choose_k(base, career._replace(peak=peak), on=on, edition=events[0].edition)
        earlier = [event for its_events, _result in done for event in its_events]
        result = rate_period(base, events, k, other_games=self.other_games * is_last, earlier=earlier)
        notes = [*result.notes]
        if not listed and any(event.rating != base for event in events):
            notes.insert(0, Note("assumed_list_rating", {"rating": base}))
        if done and done[-1][1].new_rating != events[0].rating:
            notes.insert(
                0, Note("not_carried", {"rating": events[0].rating, "carried": done[-1][1].new_rating})
            )
        is_fast = events[0].edition.document == "fide_rapid_blitz"
        if is_fast and any(game.status is Status.UNRATED for event in events for game in event.pairings):
            notes.append(Note("standard_stands_in"))
        month = Step("month", {"month": on, "rating": base}, events[0].edition.source("rounding"))
        return result._replace(notes=tuple(notes), steps=(month,) * bool(done or not is_last) + result.steps)

    def figure_with(self) -> Callable[[Sequence[Pairing]], int]:
        """The new rating after more games in the last event, without the working."""
        (*earlier, last), result = self.months()[-1]
        k = int(
            float(str(next(step.values["k"] for step in result.steps if "k" in step.values)))
        )  # as listed

        def figure(more: Sequence[Pairing]) -> int:
            events = [*earlier, last._replace(pairings=[*last.pairings, *more])]
            return int(result.rating) + published_change(period_hundredths(events, k, self.other_games))

        return figure

    def plus(self, pairings: Sequence[Pairing]) -> Period:
        *earlier, last = self.events
        return self._replace(events=[*earlier, last._replace(pairings=[*last.pairings, *pairings])])


def _after(career: Career, month: EventResult, highest: int) -> Career:
    """A K that was given holds until the rating reaches the top."""
    games = None if career.games is None else career.games + len(month.games)
    k = None if month.new_rating >= TOP_RATING > highest else career.k
    return Career(k, games, career.born, max(career.peak or 0, highest, month.new_rating))


def _joined(months: Sequence[EventResult]) -> EventResult:
    first, last = months[0], months[-1]
    games = tuple(game for month in months for game in month.games)
    score, average = (
        sum(game.score for game in games),
        sum(game.opponent for game in games) / max(1, len(games)),
    )
    notes = [note for month in months for note in month.notes]
    return last._replace(
        rating=first.rating,
        change=last.new_rating - first.rating,
        exact_change=round(sum(month.exact_change for month in months), 2),
        score=score,
        expected_score=round(sum(month.expected_score for month in months), 2),
        performance=fide_performance(average, score, len(games)) if games else None,
        games=games,
        left_out=tuple(game for month in months for game in month.left_out),
        steps=tuple(step for month in months for step in month.steps),
        notes=(
            Note("several_months", {"count": len(months)}),
            *(n for at, n in enumerate(notes) if n not in notes[:at]),
        ),
    )
