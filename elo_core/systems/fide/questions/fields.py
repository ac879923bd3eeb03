"""The fields that several of FIDE's questions have."""

import datetime

from elo_core.fields.declared import Declared, Field
from elo_core.fields.games import Entered, GameRow, NextEvent
from elo_core.fields.kinds import BORN, COUNT, DAY, WHOLE_K, WHOLE_RATING, OneOf, Whole
from elo_core.model.errors import InputError
from elo_core.present.i18n import N_, NP_
from elo_core.systems.fide.rules.editions import TimeControl, edition_on
from elo_core.systems.fide.rules.k_factor import Career
from elo_core.systems.fide.rules.period import Later, Period
from elo_core.systems.fide.rules.rating import RatedEvent
from elo_core.systems.fide.wording import WORDING

DETAILS = N_("K, date and time control")
EVENTS = N_("Several events")
DATE_HELP = N_("the event's first day (default: today)")
_LISTS = {
    TimeControl.STANDARD: N_("Standard"),
    TimeControl.RAPID: N_("Rapid"),
    TimeControl.BLITZ: N_("Blitz"),
}


def time_control_field(fold: str) -> Field[TimeControl]:
    label, help = NP_("time control", "Rating list"), N_("the rating list (default: standard)")
    hint = N_("With no rapid or blitz rating, the standard one counts")
    return Field(OneOf(_LISTS), label, help, default=TimeControl.STANDARD, hint=hint, fold=fold)


class CareerFields(Declared, kw_only=True):
    """What K is chosen from."""

    wording = WORDING

    k: Field[float | None] = Field(
        WHOLE_K,
        "K",
        N_("K as the rating list shows it; wins over the next three"),
        placeholder=N_("automatic"),
        hint=N_("As the rating list shows it"),
        fold=DETAILS,
    )
    games_played: Field[int | None] = Field(
        COUNT,
        N_("Games played"),
        N_("rated games played before this event"),
        key="games",
        placeholder=N_("30 or more"),
        hint=N_("Rated games before this event"),
        fold=DETAILS,
    )
    born: Field[int | datetime.date | None] = Field(
        BORN, N_("Year of birth"), placeholder=N_("adult"), fold=DETAILS
    )
    peak: Field[float | None] = Field(WHOLE_RATING, N_("Highest rating ever"), fold=DETAILS)
    date: Field[datetime.date | None] = Field(
        DAY,
        N_("First day of the event"),
        DATE_HELP,
        hint=N_("If empty, the day this was begun"),
        fold=DETAILS,
    )

    @property
    def career(self) -> Career:
        return Career(self.k, self.games_played, self.born, self.peak)


class LaterEvent(NextEvent):
    event: Field[int | None] = Field(WHOLE_RATING, N_("Your rating in it"), placeholder=N_("automatic"))
    event_date: Field[datetime.date | None] = Field(DAY, N_("Its first day"))


class PeriodFields(CareerFields, kw_only=True):
    other_games: Field[int] = Field(
        Whole(0, 500),
        N_("Other games that month"),
        N_("other rated games that month, for the 700 rule"),
        default=0,
        hint=N_("For the 700 rule"),
        fold=DETAILS,
    )
    time_control: Field[TimeControl] = time_control_field(DETAILS)
    list_rating: Field[int | None] = Field(
        WHOLE_RATING,
        N_("Rating on the latest list"),
        placeholder=N_("automatic"),
        hint=N_("The month’s change is added to it"),
        fold=EVENTS,
    )

    def period(self, rating: int, games: Entered[GameRow], today: datetime.date) -> Period:
        """A later event with no date of its own is in the month of the one before."""
        on = self.date or today
        first, *others = games.played
        events, later = [RatedEvent(rating, first, edition_on(on, self.time_control))], [Later(on, True)]
        if not self.date:  # an undated first event is no later than the next
            on = min([on, *(heading.event_date for heading in games.headings if heading.event_date)])
            later = [Later(on, True)]
        for number, (heading, pairings) in enumerate(zip(games.headings, others, strict=True), 1):
            later.append(Later(heading.event_date or later[-1].start, heading.event is not None))
            try:
                edition = edition_on(later[-1].start, self.time_control)
                if later[-1].start < later[-2].start.replace(day=1):
                    raise InputError("events_out_of_order")
            except InputError as error:
                raise error.at("event_date", event=number) from None
            events.append(RatedEvent(heading.event or events[-1].rating, pairings, edition))
        return Period(events, self.career, on, self.other_games, self.list_rating, later[1:])
