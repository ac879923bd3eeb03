"""The words for a result, and for a player with no rating."""

from elo_core.fields.kinds import Kind
from elo_core.model.errors import InputError
from elo_core.model.pairing import DRAW, LOSS, WIN, Status
from elo_core.model.text import normalise

TO_PLAY = "to-play"
UNRATED_WORDS = frozenset(
    {"unrated", "unr", "ur", "nr", "none", "n/a", "0", "-", "?", "なし", "無し", "未登録"}
)
_WORDS = {
    (WIN, Status.PLAYED): "win won w 1 1.0 勝ち 勝 かち 勝利 ○ 〇 ◯",
    (
        DRAW,
        Status.PLAYED,
    ): "draw drew drawn d = 0.5 .5 0,5 1/2 引き分け 引分け 引分 分 ひきわけ ドロー △ 千日手 持将棋",
    (LOSS, Status.PLAYED): "loss lost lose l 0 0.0 負け 負 まけ 敗 敗北 ● ×",
    (WIN, Status.FORFEIT): "forfeit-win + 不戦勝 □",
    (LOSS, Status.FORFEIT): "forfeit-loss - 不戦敗 ■",
    (LOSS, Status.BYE): "bye バイ 抜け番 休み",
}
RESULTS = {word: result for result, words in _WORDS.items() for word in words.split()}
SCORE_WORDS = {WIN: "win", DRAW: "draw", LOSS: "loss"}

Outcome = tuple[float | None, Status]
"""The score is None for a game still to play."""


def outcome_of(text: str) -> tuple[float, Status] | None:
    return RESULTS.get(normalise(text).replace(" ", "-").replace("_", "-"))


class Result(Kind[Outcome]):
    def read(self, value: object) -> Outcome:
        if not isinstance(value, str | bool) and value in (WIN, DRAW, LOSS):
            return float(value), Status.PLAYED
        if value == TO_PLAY:
            return None, Status.PLAYED
        if outcome := outcome_of(str(value)):
            return outcome
        raise InputError("not_a_result", value=str(value))


class Opponent(Kind[float | None]):
    """A rating, or None for an unrated opponent."""

    def __init__(self, rating: Kind[float], *, zero_is_unrated: bool = True) -> None:
        self._rating, self._zero_is_unrated, self.control = rating, zero_is_unrated, rating.control

    def read(self, value: object) -> float | None:
        word = normalise(value) if isinstance(value, str) else "0" if value == 0 else ""
        is_unrated = word in UNRATED_WORDS and (self._zero_is_unrated or word != "0")
        return None if is_unrated else self._rating.read(value)
