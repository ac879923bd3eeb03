"""The list's settings, and what it carries from one month to the next."""

import datetime
import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from elo_core.analysis.lists.members import Register, Worked
from elo_core.analysis.lists.system import SETTINGS, System, k_field
from elo_core.analysis.records.events import Event, find_events, month_of
from elo_core.fields.declared import Field
from elo_core.fields.kinds import DAY, RATING_FROM_ZERO, WHOLE_K, Kind, OneOf, Switch, Text
from elo_core.formats.doubt import Doubt, words
from elo_core.formats.tables.roster import LISTED_RATING, Carried
from elo_core.model.errors import InputError
from elo_core.model.game import CHESS, Game, Skipped
from elo_core.model.player import Player
from elo_core.model.working import Note
from elo_core.present.i18n import N_, _
from elo_core.systems.fide.lists import eligible
from elo_core.systems.fide.lists.months import FideMember, Months, Pool, Settings
from elo_core.systems.fide.questions.fields import time_control_field
from elo_core.systems.fide.rules.editions import TimeControl, edition_on
from elo_core.systems.fide.rules.first_rating import Results
from elo_core.systems.fide.rules.k_factor import given_k
from elo_core.systems.fide.rules.performance import fide_performance
from elo_core.systems.fide.wording import WORDING

_K_REASONS = ("k_junior", "k_new", "k_established", "k_top")
_LIST_HEADINGS = {
    TimeControl.STANDARD: "standard|classical|^std|^srtng|スタンダード",
    TimeControl.RAPID: "rapid|^rpd|^rrtng|ラピッド",
    TimeControl.BLITZ: "blitz|^blz|^brtng|ブリッツ",
}
_POOLED = re.compile(r"([0-9]{4}-[0-9]{2}) ([0-9]{1,6}(?:\.5)?)/([0-9]{1,6}) ([0-9]{1,10})")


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


class FideList(System[FideMember]):
    title = N_("FIDE’s rules")
    wording = WORDING
    is_whole = True
    kind = CHESS
    depends_on = ("k", "born", "games", "peak")
    for_one_run = ("date", "one_event", "late")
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
    whole_matches: Field[bool] = Field(
        Switch({False: N_("Until decided"), True: N_("Every game")}),
        N_("Rate a match"),
        N_("also rate a match's games after it is decided"),
        default=False,
        fold=SETTINGS,
    )
    late: Field[str | None] = Field(
        OneOf({"next": ""}), help=N_("for games in a month that the last list has rated")
    )

    def check(self) -> None:
        if self.date:
            edition_on(self.date, self.time_control)  # refuses a date that is too early

    def roster_headings(self) -> Sequence[str]:
        """With no rapid or blitz rating, the standard one counts."""
        return [_LIST_HEADINGS[each] for each in dict.fromkeys([self.time_control, TimeControl.STANDARD])]

    def member(self, player: Player) -> FideMember:
        return FideMember(player)

    def begin_newcomer(self, member: FideMember) -> None:
        if self.start is not None:
            member.begin(self.start, "start")

    def in_public(self, worked: Any) -> Worked:
        """The reason for K can be a player's age."""
        steps = [given_k(step.values["k"]).step if step.code in _K_REASONS else step for step in worked.steps]
        private: Worked = worked._replace(
            steps=steps, notes=[n for n in worked.notes if "age" not in n.values]
        )
        return private

    def performance(self, average: float, score: float, games: int) -> int:
        return fide_performance(average, score, games)

    def marks(self) -> dict[str, str]:
        return super().marks() | {
            "lapsed": _("† Fell below FIDE’s floor, and is unrated from the next list.")
        }

    def replay(
        self, games: Sequence[Game], register: Register[FideMember], today: datetime.date
    ) -> tuple[list[Skipped], list[Note]]:
        undated, control = self.date or today, self.time_control
        stated = eligible.stated_controls(games)
        if (
            control is TimeControl.STANDARD
            and len(stated) == 1
            and not any(m.month for m in register.values())
        ):
            control = stated.pop() or control
        others = eligible.of_other_lists(games, control) if stated - {control, None} else {}
        games = [game for game in games if id(game) not in others] if others else games
        events = [Event.of(games, undated)] if games and self.one_event else find_events(games, undated)
        lists = Months(Settings(self.k, self.date, control, self.file_ratings, self.whole_matches), register)
        lists.skipped += others.values()
        if not self.date and any(game.when for game in games):  # beside dated games, no month can be assumed
            lists.skipped += [Skipped.of(g, "no_month") for e in events if not e.is_dated for g in e.games]
            events = [event for event in events if event.is_dated]
        if not self.late and (late := next(filter(lists.is_late, events), None)):
            raise Doubt("", "late", "doubt_late", words("next"), month=late.end)
        for month, ended in groupby(events, lambda event: month_of(event.end)):
            lists.rate_month(month, list(ended))
        notes = [*lists.assumed.values(), *[Note("list_time_control")] * (control is not self.time_control)]
        if count := sum(not game.when for event in events for game in event.games):
            notes.append(Note("list_undated", {"count": count, "date": undated}))
        if not self.one_event and len(events) > 1:
            notes.append(Note("list_by_month"))
        return lists.skipped, notes
