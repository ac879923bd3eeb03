"""From games and a roster to a ranked list, with an account of what was assumed and left out."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import batched
from typing import Any, NamedTuple

from elo_core.analysis.lists.held import Held
from elo_core.analysis.lists.members import Member, Register, Turn
from elo_core.analysis.lists.system import START, System
from elo_core.analysis.records.identity import distinct_sides, every_side
from elo_core.formats.findings import Understood
from elo_core.model.game import Game, Skipped
from elo_core.model.names import is_anonymous
from elo_core.model.pairing import Rows
from elo_core.model.player import Player
from elo_core.model.working import Note, Step


class Standing(NamedTuple):
    """A line of the list. Equal ratings share a rank; a player with no rating has none."""

    rank: int | None
    name: str
    old_rating: float | None
    new_rating: float | None
    change: float | None
    games: int
    score: float
    performance: int | None
    provisional: bool


class RatingList(NamedTuple):
    """`rated` counts the games used. `members` holds what the next period needs. `statement` is the `player`'s."""

    players: Sequence[Standing]
    rated: int
    skipped: Sequence[Skipped]
    notes: Sequence[Note]
    system: System[Any]
    members: Mapping[str, Any]
    player: str | None = None
    statement: Sequence[Turn] = ()
    system_name: str = ""
    held: Callable[[], Held] = Held
    """The games that it holds, worked out only for an export."""
    ids: Callable[[], Mapping[str, str]] = dict
    understood: Sequence[Understood] = ()
    before: Callable[[date], RatingList] | None = None
    """The list as it stood when that day began."""

    @property
    def steps(self) -> list[Step]:
        return [step for turn in self.statement for step in turn.explain().steps]

    def rows(self) -> Rows:
        figures = [column.key for column in self.system.carried if column.is_figure]
        return [
            {name: getattr(player, name) for name in COLUMNS}
            | {name: getattr(self.members[player.name], name) for name in figures}
            for player in self.players
        ]

    def __repr__(self) -> str:
        return f"<RatingList: {len(self.players)} players, {self.rated} games>"


COLUMNS = (
    "rank",
    "name",
    "old_rating",
    "new_rating",
    "change",
    "games",
    "score",
    "performance",
    "provisional",
)


def make_list[M: Member](
    games: Sequence[Game],
    system: System[M],
    today: date,
    roster: Iterable[Player],
    watched: Container[str] = (),
) -> RatingList:
    register = Register(system.member, system.begin, roster, watched)
    games, skipped = _between_two_people(games)
    unrated, notes = system.replay(games, register, today)
    return RatingList(
        _standings(register, system),
        len(games) - len(unrated),
        [*skipped, *unrated],
        [*_start_notes(register, START if system.start is None else system.start), *notes],
        system,
        register,
        ids=partial(_ids, games),
    )


def _ids(games: Sequence[Game]) -> dict[str, str]:
    return {side.name: side.id for side in distinct_sides(games) if side.id}


def _between_two_people(games: Sequence[Game]) -> tuple[Sequence[Game], list[Skipped]]:
    names = [side.name for side in every_side(games)]
    nameless = set(filter(is_anonymous, set(names)))
    odd = {
        id(game): game
        for game, (one, other) in zip(games, batched(names, 2, strict=True), strict=True)
        if one == other or (nameless and (one in nameless or other in nameless))
    }
    skipped = [
        Skipped.of(game, "anonymous" if nameless.intersection(game.names) else "same_player")
        for game in odd.values()
    ]
    return [game for game in games if id(game) not in odd] if odd else games, skipped


def _standings[M: Member](register: Register[M], system: System[M]) -> list[Standing]:
    standings: list[Standing] = []
    for place, member in enumerate(
        sorted(register.values(), key=lambda m: (not m.rated, -m.rating, m.name)), 1
    ):
        old, new, games = member.old, member.new, member.games
        rank = standings[-1].rank if standings and standings[-1].new_rating == new else place
        standings.append(
            Standing(
                rank if member.rated else None,
                member.name,
                old,
                new,
                None if old is None or new is None else new - old,
                games,
                member.score,
                system.performance(member.opposition / games, member.score, games) if games else None,
                member.rated and system.is_provisional(member),
            )
        )
    return standings


def _start_notes[M: Member](register: Register[M], start: float) -> list[Note]:
    counts = Counter(member.origin for member in register.values())
    notes = {
        "roster": Note("list_from_roster"),
        "file": Note("list_from_file"),
        "start": Note("list_from_start"),
        "unrated": Note("list_from_unrated"),
    }
    return [
        notes[origin]._replace(values={"count": count, "start": start}) for origin, count in counts.items()
    ]
