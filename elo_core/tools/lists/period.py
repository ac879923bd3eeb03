"""Which of the games that were read belong on this list."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from elo_core.analysis.lists.ranking import RatingList
from elo_core.analysis.lists.system import System
from elo_core.formats.doubt import Doubt, words
from elo_core.model.game import Game, Skipped
from elo_core.model.names import name_key
from elo_core.present.shogi_terms import site_name

NO_SITE = "none"


class Selection:
    def __init__(self, games: Sequence[Game]) -> None:
        self.games = games
        self.skipped: list[Skipped] = []

    def leave_out(self, why: Callable[[Game], Skipped | None]) -> None:
        reasons = list(map(why, self.games))
        pairs = list(zip(self.games, reasons, strict=True))
        self.skipped += [
            reason._replace(source=game.source, names=game.names) for game, reason in pairs if reason
        ]
        self.games = [game for game, reason in pairs if not reason]

    def keep_one_pool(self, system: System[Any], answers: Mapping[str, str]) -> None:
        """Chess and shogi never share a list. Sites may, once the user has said so."""
        kinds = sorted(set(map(attrgetter("about.kind"), self.games)) - {""})
        if len(kinds) > 1:
            kind = system.kind or Doubt("", "settle.game", "doubt_game", words(*kinds)).answer(answers)
            self.leave_out(
                lambda game: Skipped("", "other_game") if game.about.kind not in ("", kind) else None
            )
        site = answers.get("settle.site", "")
        if site in {game.site or NO_SITE for game in self.games if site}:
            self.leave_out(lambda game: Skipped("", "other_site") if (game.site or NO_SITE) != site else None)

    def wait_for_roster(self, troubled: Mapping[str, str]) -> None:
        """A player whose start cannot be read is not started from a guess."""
        places = {name_key(name): place for name, place in troubled.items()}

        def why(game: Game) -> Skipped | None:
            name = next((name for name in game.names if name_key(name) in places), None)
            return (
                None
                if name is None
                else Skipped("", "roster_unclear", {"value": name, "other": places[name_key(name)]})
            )

        if places:
            self.leave_out(why)


def check_starts(found: RatingList, games: Sequence[Game], answers: Mapping[str, str]) -> None:
    """Raises a `Doubt` where players started from ratings on different scales, or from none for want of reading one."""
    if any(note.code == "list_mixed_sites" for note in found.notes):
        sites = Counter(game.site for game in games).most_common()
        options = [(site or NO_SITE, f"{site_name(site)} ({count})") for site, count in sites]
        Doubt("", "settle.site", "doubt_site", [*options, *words("all")]).answer(answers)
    for note in found.notes:
        member = found.members.get(str(note.values["name"])) if note.code == "odd_rating" else None
        if member and member.origin in ("start", "unrated") and found.system.file_ratings:
            Doubt("", "settle.odd_ratings", "doubt_odd_rating", words("unrated"), **note.values).answer(
                answers
            )
