"""A list under US Chess's rules: event by event, each in two passes."""

import datetime
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from elo_core.analysis.lists.members import Member, Register, Turn
from elo_core.analysis.lists.system import SETTINGS, System
from elo_core.analysis.records.events import find_events
from elo_core.fields.declared import Field
from elo_core.fields.kinds import DAY, Kind
from elo_core.formats.tables.roster import Carried
from elo_core.model.errors import InputError
from elo_core.model.game import CHESS, Game, Side, Skipped
from elo_core.model.player import Player
from elo_core.model.working import Note
from elo_core.present.i18n import N_, _
from elo_core.systems.uschess import rules
from elo_core.systems.uschess.questions import dual_field
from elo_core.systems.uschess.rules import History, Terms
from elo_core.systems.uschess.wording import WORDING


class RecordSoFar(Kind[tuple[int, ...]]):
    """Wins, draws, losses and events, as `w3 d1 l2 e1`."""

    def read(self, value: object) -> tuple[int, ...]:
        if not (found := re.fullmatch(r"w(\d{1,7}) d(\d{1,7}) l(\d{1,7}) e(\d{1,7})", str(value))):
            raise InputError("not_a_number", value=value)
        return tuple(map(int, found.groups()))

    def write(self, value: Any) -> str:
        return "w{} d{} l{} e{}".format(*value)


class UsChessMember(Member):
    __slots__ = ("record",)

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.record: tuple[int, int, int, int] = player.carried.get("record", (0, 0, 0, 0))


class UsChessList(System[UsChessMember]):
    title = N_("US Chess’s rules")
    wording = WORDING
    kind = CHESS
    depends_on = ("games", "peak", "born")
    for_one_run = ("date",)
    carried = (Carried("record", N_("Record so far"), "recordsofar これまでの成績", RecordSoFar()),)

    date: Field[datetime.date | None] = Field(
        DAY, N_("Use the rules of this day"), hint=N_("If empty, those of each event’s day"), fold=SETTINGS
    )
    dual: Field[bool] = dual_field(SETTINGS)

    def member(self, player: Player) -> UsChessMember:
        return UsChessMember(player)

    def begin_newcomer(self, member: UsChessMember) -> None:
        """A newcomer's start may depend on their age at the event."""
        member.earlier_games = 0

    def is_provisional(self, member: UsChessMember) -> bool:
        return member.total_games is not None and member.total_games <= rules.PROVISIONAL_GAMES

    def marks(self) -> dict[str, str]:
        return {
            "provisional": _("* Provisional: fewer than {games} games.", games=rules.PROVISIONAL_GAMES + 1)
        }

    def replay(
        self, games: Sequence[Game], register: Register[UsChessMember], today: datetime.date
    ) -> tuple[list[Skipped], list[Note]]:
        for event in find_events(games, self.date or today):
            parts = (
                [event.games]
                if event.name
                else [list(run) for _, run in groupby(event.games, lambda g: g.file)]
            )
            for part in parts:
                self._rate(part, register, event.start)
        notes = [
            Note("us_list_assumed"),
            *[Note("us_list_newcomers")]
            * (not self.start and any(m.origin == "unrated" for m in register.values())),
        ]
        if not self.date and (undated := sum(not game.when for game in games)):
            notes.append(Note("us_undated", {"count": undated, "threshold": Terms(today).threshold}))
        return [], notes

    def _rate(self, games: Sequence[Game], register: Register[UsChessMember], day: datetime.date) -> None:
        players, played = {}, defaultdict(list)
        for game in games:
            for side in game.sides:
                played[side.name].append(game)
                if side.name not in players:
                    players[side.name] = self._history(side, register, day)
        section, terms = rules.section_of(games), Terms(self.date or day, self.dual)
        strengths = rules.first_pass(players, section, terms)
        for name, player in players.items():
            explain = partial(rules.rate_among, player, section[name], strengths, terms)
            member, result = register[name], explain()
            member.rating, member.rated = player.rating + result.exact_change, True
            if player.games is None or player.games > rules.PROVISIONAL_GAMES:
                member.peak = max(member.peak or 0, player.rating)
            member.record = player.record_after([game.score for game in result.games])
            member.games += len(result.games)
            member.score += result.score
            member.opposition += sum(game.opponent for game in result.games)
            if member.turns is not None:
                member.turns.append(Turn(played[name], member.rating, explain))

    def _history(self, side: Side, register: Register[UsChessMember], day: datetime.date) -> History:
        member = register.admit(side)
        if member.origin == "file" and not member.games:
            member.earlier_games = side.games if member.earlier_games is None else member.earlier_games
        if not member.rated:
            born = member.born.year if isinstance(member.born, datetime.date) else member.born or side.born
            return History(self.start or rules.start_for(born and day.year - born), 0)
        return History(member.rating, member.total_games, member.peak, record=member.record)
