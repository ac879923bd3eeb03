"""One player's events among all that was read: their games, forfeits, byes and games still to play."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from elo_core.analysis.records.collection import Records
from elo_core.analysis.records.events import find_events
from elo_core.analysis.records.name_variants import plain_words
from elo_core.analysis.records.order import in_order
from elo_core.model.game import Game, Side, Skipped
from elo_core.model.names import is_anonymous
from elo_core.model.pairing import LOSS, Status

STILL_TO_PLAY = ("to_play", "no_result", "suspended")
_UNSETTLED = ("conflict", "sides_differ", "round_unclear", "bad_result", "result_is_date", "results_differ")


class OwnRound(NamedTuple):
    """`score` is None for a game still to play."""

    game: Game
    side: int
    score: float | None
    status: Status = Status.PLAYED

    @property
    def own(self) -> Side:
        return self.game.sides[self.side]

    @property
    def opponent(self) -> Side:
        return self.game.sides[1 - self.side]


class OwnEvent(NamedTuple):
    name: str
    start: date | None
    rounds: Sequence[OwnRound]

    @property
    def length(self) -> int | None:
        """The number of rounds, where the page states it."""
        return self.rounds[0].game.about.rounds


def players_in(records: Records) -> Counter[str]:
    """Each name with its games. The owner of a card, or of rows that name nobody, is its only player."""
    games = [*records.games, *(r.game for r in records.skipped if r.game and r.code in STILL_TO_PLAY)]
    return Counter(name for game in games for name in _candidates(game))


def _candidates(game: Game) -> Sequence[str]:
    if game.about.is_card or not any(game.names):
        return [game.first]
    return [name for name in game.names if not name or not is_anonymous(name)]


def search(names: Iterable[str], wanted: str) -> list[str]:
    """Word order, accents and letter case do not matter. A whole name wins over names that only contain it."""
    parts = plain_words(wanted)
    words = {name: plain_words(name) for name in names}
    whole = [
        name for name, own in words.items() if sorted(own) == sorted(parts) or "".join(own) == "".join(parts)
    ]
    found = [name for name, own in words.items() if all(part in "".join(own) for part in parts)]
    return [wanted] if wanted and wanted in words else whole if parts and whole else found


def own_problems(records: Records, name: str) -> list[Skipped]:
    """The player's records that are left out, other than those that `own_events` accounts for."""
    accounted = ("duplicate", "other_side", *STILL_TO_PLAY)
    return [r for r in records.skipped if name in r.players and not r.unplayed and r.code not in accounted]


def is_unsettled(record: Skipped) -> bool:
    return record.game is not None and record.code in _UNSETTLED


def own_events(records: Records, name: str, today: date) -> list[OwnEvent]:
    rounds = {id(game): _round(game, name) for game in records.games if name in game.names}
    for record in records.skipped:
        if name in record.players and (game := record.unplayed):
            played = _round(game, name)
            score = LOSS if record.values.get("value") == "0-0" else played.score
            rounds[id(game)] = played._replace(
                score=score, status=Status.BYE if "bye" in record.code else Status.FORFEIT
            )
        elif name in record.players and record.game and record.code in STILL_TO_PLAY:
            rounds[id(record.game)] = _round(record.game, name)._replace(score=None)
    return [
        OwnEvent(
            event.name, event.start if event.is_dated else None, [rounds[id(game)] for game in event.games]
        )
        for event in find_events(in_order([each.game for each in rounds.values()]), today)
    ]


def _round(game: Game, name: str) -> OwnRound:
    owner = game.shogi and game.shogi.owner
    side = owner if owner and not name else int(game.first != name)
    return OwnRound(game, side, game.seen_from(side)[2])
