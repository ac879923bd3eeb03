"""Who won each row: from a result, a score for each side, the winner's name, or a mark for a draw."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from elo_core.formats.doubt import Doubt, words
from elo_core.formats.tables.cells import Scored, plays_second, read_result
from elo_core.formats.tables.columns import Roles
from elo_core.formats.tables.people import OWN, SIDES, WINNERS, People
from elo_core.model.game import Skipped
from elo_core.model.names import name_key
from elo_core.model.pairing import DRAW, LOSS, WIN

_NO = frozenset({"", "0", "no", "n", "false", "-", "×", "いいえ", "なし"})
_FIRST_NAMED, _SECOND_NAMED = "\0won", "\0lost"


class Outcomes:
    def __init__(self, roles: Roles, people: People, answers: Mapping[str, str]) -> None:
        self._roles, self._people, self._answers = roles, people, answers

    def read(
        self, cells: Callable[[str], list[str]], names: Sequence[Sequence[str]]
    ) -> list[float | Skipped]:
        """The score of each row's first person, or why there is none."""
        results = self._with_halves(cells("result"))
        by_name = {cell for cell in set(results) if cell and not _is_plain(cell)}
        if by_name and self._people != WINNERS:
            results = [
                _naming(cell, *row) if cell in by_name else cell
                for cell, *row in zip(results, *names, strict=True)
            ]
        others = [f"{self._people[0]}_score", f"{self._people[1]}_score", "draw", "remark", "side"]
        if self._roles.of.keys().isdisjoint(others):
            return list(map(cache(self._outcome), results))
        return list(map(cache(self._outcome), results, *map(cells, others)))

    def _with_halves(self, results: list[str]) -> list[str]:
        """Between commas, a draw written 0,5 falls into two cells."""
        column = self._roles.of.get("result")
        after = self._roles.columns[column.at + 1 :][:1] if column else []
        if not after or after[0].heading or set(after[0].values) != {"5"}:
            return results
        rows = [cells for _, cells in self._roles.block.body if len(set(cells) - {""}) > 1]
        return [
            "0.5" if row[after[0].at - 1 : after[0].at + 1] == ("0", "5") else cell
            for cell, row in zip(results, rows, strict=True)
        ]

    def _outcome(
        self, cell: str, own: str = "", other: str = "", draw: str = "", remark: str = "", colour: str = ""
    ) -> float | Skipped:
        result, said = read_result(cell), read_result(remark)
        if isinstance(said, Skipped) and said.code == "forfeit" and len(remark) < 30:
            return said
        if name_key(draw) not in _NO:
            marked = read_result(draw)
            return marked if isinstance(marked, Skipped) and marked.code in ("forfeit", "suspended") else DRAW
        if self._people == WINNERS:
            unplayed = [
                r
                for r in (result, said)
                if isinstance(r, Skipped) and r.code not in ("no_result", "bad_result")
            ]
            is_drawn = Scored(DRAW) in (result, said, read_result(own))
            return (
                unplayed[0]._replace(values={"value": cell or remark})
                if unplayed
                else DRAW
                if is_drawn
                else WIN
            )
        if cell in (_FIRST_NAMED, _SECOND_NAMED):
            return WIN if cell == _FIRST_NAMED else LOSS
        if not cell and (own or other):
            return _from_scores(own, other)
        if isinstance(result, Skipped):
            return DRAW if not cell and said == Scored(DRAW) else result._replace(values={"value": cell})
        return self._for_first_person(result, cell, plays_second(colour))

    def _for_first_person(self, result: Scored, cell: str, swap: bool | None) -> float | Skipped:
        if self._people == OWN and result.by_side and swap is None:
            return Skipped("", "side_unknown", {"value": cell})
        about, columns = self._roles.block.name, self._roles.of
        if swap and result.as_pair:  # with Black, one player writes a win as 0-1 and another as 1-0
            turned = (
                Doubt(about, "scores_of", "doubt_scores_of", words("white", "player")).answer(self._answers)
                == "white"
            )
        elif (
            self._people == SIDES
            and not result.by_side
            and result.score != DRAW
            and columns["second"].at < columns["first"].at
        ):
            # White's score comes first by custom, but between two names, or as "win", it reads from the left.
            is_custom = (
                result.as_pair and not columns["second"].at < columns["result"].at < columns["first"].at
            )
            doubt = Doubt(about, "scores_of", "doubt_black_first", words("white", "black"), value=cell)
            turned = not is_custom and doubt.answer(self._answers) == "black"
        else:
            turned = bool(swap) and result.by_side
        return 1 - result.score if turned else result.score


def _is_plain(cell: str) -> bool:
    """Not a player's name. Someone may be called White."""
    result = read_result(cell)
    return not result.by_side if isinstance(result, Scored) else result.code != "bad_result"


def _naming(cell: str, first: str, second: str) -> str:
    key = name_key(cell)
    return _FIRST_NAMED if key == name_key(first) else _SECOND_NAMED if key == name_key(second) else cell


def _from_scores(own: str, other: str) -> float | Skipped:
    results = [read_result(cell) for cell in (own, other) if cell]
    value = {"value": "-".join(filter(None, (own, other)))}
    if reasons := [result for result in results if isinstance(result, Skipped)]:
        return next((each for each in reasons if each.code != "no_result"), reasons[0])._replace(values=value)
    scores = [result.score for result in results if isinstance(result, Scored)]
    if len(scores) == 2 and sum(scores) != 1:
        return Skipped("", "bad_result" if any(scores) else "forfeit", value)
    return scores[0] if own else 1 - scores[0]
