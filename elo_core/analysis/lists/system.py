"""All that a list knows of a rating system."""

from collections.abc import Sequence
from datetime import date
from typing import ClassVar, cast

from elo_core.analysis.lists.members import Member, Register, Worked
from elo_core.fields.declared import Declared, Field
from elo_core.fields.kinds import RATING, Kind, Switch
from elo_core.formats.tables.roster import Carried
from elo_core.model.game import Game, Side, Skipped
from elo_core.model.performance import linear_or_extreme
from elo_core.model.player import Player
from elo_core.model.rounding import round_half_away
from elo_core.model.working import Note
from elo_core.present.i18n import N_, _

START = 1500
SETTLED_GAMES = 30
SETTINGS = N_("Starting ratings, K and title")


def k_field(kind: Kind[float]) -> Field[float | None]:
    help = N_("for players with no K of their own")
    return Field(kind, "K", help, placeholder=N_("automatic"), hint=help, fold=SETTINGS)


class System[M: Member](Declared, kw_only=True):
    """A system with its settings, which are its fields. It must say how to `replay`; the rest has defaults.

    `carried` are the attributes of its members that an exported list hands to the next period.
    """

    title: ClassVar[str]
    is_whole: ClassVar[bool] = False
    carried: ClassVar[Sequence[Carried]] = ()
    kind: ClassVar[str] = ""
    """Chess or shogi, if it is for one only."""
    depends_on: ClassVar[Sequence[str]] = ()
    """What it reads of a `Player` besides the rating."""
    for_one_run: ClassVar[Sequence[str]] = ()
    """The settings that an export does not hand on."""

    start: Field[float | None] = Field(
        RATING,
        N_("Starting rating"),
        N_("for players with no rating"),
        placeholder=N_("automatic"),
        hint=N_("for players with no rating"),
        fold=SETTINGS,
    )
    file_ratings: Field[bool] = Field(
        Switch({True: N_("Use"), False: N_("Ignore")}),
        N_("Ratings in the files"),
        N_("start from the roster and --start alone"),
        default=True,
        flag="--ignore-file-ratings",
        fold=SETTINGS,
    )

    def replay(
        self, games: Sequence[Game], register: Register[M], today: date
    ) -> tuple[list[Skipped], list[Note]]:
        """Rates the games into the register. Gives back those that it could not, and what it assumed."""
        raise NotImplementedError

    def roster_headings(self) -> Sequence[str]:
        """Where a roster has ratings from several lists: patterns for the column to use, and for its stand-in."""
        return ()

    def member(self, player: Player) -> M:
        return cast(M, Member(player))

    def begin(self, member: M, side: Side) -> None:
        """Starts a player whom the roster gives no rating: from the one in their game, or else as a newcomer."""
        if side.rating is not None and self.file_ratings:
            member.begin(round_half_away(side.rating) if self.is_whole else side.rating, "file")
        else:
            self.begin_newcomer(member)

    def begin_newcomer(self, member: M) -> None:
        member.begin(START if self.start is None else self.start, "start")
        member.earlier_games = member.earlier_games or 0

    def in_public(self, worked: Worked) -> Worked:
        """The working, without what a published page must not say of a player."""
        return worked

    def performance(self, average: float, score: float, games: int) -> int:
        return linear_or_extreme(average, score, games)

    def is_provisional(self, member: M) -> bool:
        return member.total_games is not None and member.total_games < SETTLED_GAMES

    def marks(self) -> dict[str, str]:
        """What the marks in a list mean."""
        return {"provisional": _("* Provisional: fewer than {games} games.", games=SETTLED_GAMES)}
