"""A player's games, given as rows of a form, as `OPPONENT:RESULT` words or as tuples."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from elo_core.fields.declared import Declared, Field
from elo_core.fields.form import Form
from elo_core.fields.kinds import WHOLE_RATING, Kind, OneOf, Text
from elo_core.fields.results import SCORE_WORDS, TO_PLAY, Opponent, Outcome, Result, outcome_of
from elo_core.model.errors import InputError, raise_together
from elo_core.model.pairing import LOSS, Pairing, Status
from elo_core.present.i18n import N_
from elo_core.present.links import Pairs

MAX_ROWS = 10_000
MAX_SOLVED_GAMES = 100
"""For questions that rate the same games many times over."""

GameLike = str | float | tuple[object, ...]
"""`"1609:win"`, `"bye"`, or (opponent, result), such as `(1609, 1)` or `(None, "win")` for unrated."""

_STATUSES = {
    Status.PLAYED: N_("Played"),
    Status.UNRATED: N_("Unrated opponent"),
    Status.FORFEIT: N_("Forfeit"),
    Status.BYE: N_("Bye"),
}


def own_rating[T](kind: Kind[T], label: str = N_("Your rating")) -> Field[T]:
    return Field(kind, label, N_("your rating before the games"), required=True, positional=True, large=True)


class GameRow(Declared):
    """Further fields are a word's or a tuple's further parts. `after_slash` names one written as `1400/30`."""

    after_slash: ClassVar[str] = ""

    opponent: Field[float | None] = Field(Opponent(WHOLE_RATING))
    result: Field[Outcome] = Field(Result(), required=True)
    status: Field[Status] = Field(OneOf(_STATUSES, "menu"), N_("Kind of game"), default=Status.PLAYED)

    @property
    def pairing(self) -> Pairing:
        score, status = self.result
        status = self.status if status is Status.PLAYED else status
        if status is Status.PLAYED:
            return Pairing.against(self.opponent, score or LOSS)
        return Pairing(self.opponent or 0, score or LOSS, status)

    @property
    def is_planned(self) -> bool:
        return self.result[0] is None and self.pairing.status is Status.PLAYED

    def pairs(self) -> Pairs:
        rest = [pair for pair in super().pairs() if pair[0] not in GameRow.FIELDS]
        return [*pairing_pairs(self.pairing, to_play=self.result[0] is None), *rest]


class NextEvent(Declared):
    """Begins a later event. Further fields are the further parts of the word `event:1620:2026-03-01`."""

    event: Field[Any] = Field(Text())

    def pairs(self) -> Pairs:
        return list({"event": "", **dict(super().pairs())}.items())


class Entered[Row: GameRow](NamedTuple):
    """The games of each event, with the heading of each event after the first."""

    events: Sequence[Sequence[Row]]
    headings: Sequence[Any] = ()

    @property
    def rows(self) -> list[Row]:
        return [row for event in self.events for row in event]

    @property
    def played(self) -> list[list[Pairing]]:
        return [[row.pairing for row in event if not row.is_planned] for event in self.events]

    @property
    def to_play(self) -> list[float]:
        return [row.pairing.opponent for row in self.rows if row.is_planned]

    def ending_in(self, *scores: float) -> list[Entered[Row]]:
        """A single game with each of these results, and nothing for several games."""
        rows = self.rows
        return [Entered([[rows[0].but(result=(score, Status.PLAYED))]]) for score in scores if len(rows) == 1]


class Games[Row: GameRow](Field[Entered[Row]]):
    """With `planned`, a bare opponent is a game still to play. With `event`, there may be several events."""

    def __init__(
        self,
        row: type[Row],
        help: str = "",
        *,
        event: type[NextEvent] | None = None,
        planned: bool = False,
        required: bool = True,
        limit: int = MAX_ROWS,
        fold: str = "",
    ) -> None:
        help = help or (
            N_("OPPONENT:RESULT, or just OPPONENT for a game still to play")
            if planned
            else N_("OPPONENT:RESULT, such as 1609:win, 1609:0.5, unrated:loss, 1900:forfeit-win or bye")
        )
        kind: Any = Text("GAME")
        super().__init__(kind, help=help, required=required, positional=True, key="opponent", fold=fold)
        self.row, self.event, self.planned, self.limit = row, event, planned, limit

    def read(self, value: Any) -> Entered[Row]:
        events: list[list[Row]] = [[]]
        headings: list[NextEvent] = []
        errors: list[InputError] = []
        count = 0
        for item in value.split() if isinstance(value, str) else () if value is None else value:
            given = item if isinstance(item, Mapping) else self._parts(item)
            is_event = "event" in given
            if is_event:
                events.append([])
            elif (count := count + 1) > self.limit:
                raise InputError("too_many_rows", limit=self.limit)
            try:
                if not is_event:
                    events[-1].append(self._game(given))
                elif self.event:
                    headings.append(self.event(**given))
                else:
                    raise InputError("one_event_only", field="event")
            except InputError as error:
                place = {"event": len(events) - 1} if is_event else {"row": count}
                errors += [each.at(each.field or "", **place) for each in error.all]
        raise_together(errors)
        if self.required and not count:
            raise InputError("missing", field=self.key)
        return Entered(events, headings)

    def _game(self, given: Mapping[str, Any]) -> Row:
        row = self.row(**given)
        if (
            given.get("opponent") == ""
            and row.pairing.status is Status.UNRATED
            and row.status is Status.PLAYED
        ):
            return row.but(status=Status.BLANK)
        if row.is_planned and not self.planned:
            raise InputError("not_a_result", field="result", value=TO_PLAY)
        return row

    def _parts(self, game: object) -> dict[str, object]:
        """A word's or a tuple's parts, by field."""
        names = [name for name in self.row.FIELDS if name != "status"]
        parts: list[Any] = list(game) if isinstance(game, Iterable) and not isinstance(game, str) else [game]
        if isinstance(game, str):
            parts = re.split("[:：]", game)
            if parts[0].lower() == "event":
                names, parts = list((self.event or NextEvent).FIELDS), parts[1:]
                return dict(zip(names, parts or [""], strict=False))
            if outcome_of(game) == (LOSS, Status.BYE):
                parts = [None, game]
            elif self.row.after_slash and len(parts) == 2:
                opponent, *more = re.split("[/／]", parts[0], maxsplit=1)
                parts = [opponent, parts[1], *more]
        if self.planned and (len(parts) == 1 or (parts and str(parts[1]).strip() in ("", "?", "None"))):
            parts[1:2] = [TO_PLAY]
        if not 2 <= len(parts) <= len(names) or not all(str(part).strip() for part in parts[:2]):
            raise InputError("not_a_game", field=self.key, value=str(game))
        return dict(zip(names, parts, strict=False))

    def from_form(self, form: Form) -> object:
        keys = {"opponent": list(self.row.FIELDS), "event": list((self.event or NextEvent).FIELDS)}
        rows = form.rows({**keys})
        filled = [at for at, (first, row) in enumerate(rows) if first != "event" and _is_filled(row)]
        # A new row at the end is only waiting. Any other keeps its number, and is said to be left out.
        rows = [
            (first, row)
            for at, (first, row) in enumerate(rows)
            if first == "event" or (filled and (at <= filled[-1] or row.text("result") in ("draw", "loss")))
        ]
        form.games, form.events = ([row for first, row in rows if first == each] for each in keys)
        return [{key: row.text(key) for key in keys[first]} for first, row in rows]

    def pairs(self, value: Entered[Row]) -> Pairs:
        rows: list[Declared] = [*value.events[0]]
        for heading, games in zip(value.headings, value.events[1:], strict=True):
            rows += [heading, *games]
        return [pair for row in rows for pair in row.pairs()]

    if TYPE_CHECKING:

        def __set__(self, instance: object, value: Iterable[GameLike]) -> None: ...  # type: ignore[override]


def pairing_pairs(pairing: Pairing, *, to_play: bool = False) -> Pairs:
    """A game as a calculator's own controls would give it."""
    is_played = pairing.status is Status.PLAYED
    opponent = f"{pairing.opponent:.10g}" if pairing.opponent or is_played else ""
    pairs = [("opponent", opponent), ("result", TO_PLAY if to_play else SCORE_WORDS[pairing.score])]
    return (
        pairs if is_played or pairing.status is Status.BLANK else [*pairs, ("status", pairing.status.value)]
    )


def _is_filled(row: Form) -> bool:
    """A row with no opponent is waiting to be filled in, unless it needs none."""
    _, status = outcome_of(row.text("result")) or (LOSS, Status.PLAYED)
    return bool(row.text("opponent")) or status is not Status.PLAYED or row.text("status") not in ("", status)
