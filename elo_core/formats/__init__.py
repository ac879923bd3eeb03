"""Files, turned into records. A format is told by a file's content, never by its name."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from elo_core.model.game import Record

FORMATS = {
    "elo_core.formats.pgn": r'\[ ?[A-Za-z]+[ \t]*"',
    "elo_core.formats.trf": r"001 [ 0-9]{3}[0-9] .{60}",
    "elo_core.formats.shogi.csa": r"N\+|[+-][0-9]{4}[A-Z]{2}|PI(?:[0-9]{2}[A-Z]{2})*$|P1(?:[-+][A-Z]{2}| \* ){3}",
    "elo_core.formats.shogi.kif": r"(?:先手|後手|下手|上手|手合割|開始日時|手数)[ 　]*[：:]|手数[ 　]*-"
    r"|[0-9]+[ 　]+[１-９][一二三四五六七八九]|[▲△☗☖][1-9１-９]",
}
"""Each format's module, and how a line starts that only it has. Any other text is taken for a table."""


class Format(Protocol):
    def read(self, text: str, file: str, answers: Mapping[str, str]) -> Iterable[Record]:
        """Every record, as a game or as a reason. Raises a `Doubt` where the user's `answers` must settle something."""
