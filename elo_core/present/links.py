"""Links between the calculators. They are relative, so that the site works at any sub-path."""

from __future__ import annotations

from elo_core.readers.form import Fields
from elo_core.rules.pairing import DRAW, LOSS, WIN, Pairing, Status

LINK_VERSION = "1"
PAGES = {
    "chess": "",
    "target": "target/",
    "first": "first-rating/",
    "norm": "norms/",
    "why": "why/",
    "glicko2": "glicko2/",
    "event": "from-file/",
    "list": "list/",
    "shogi": "shogi/",
    "shogi_target": "shogi/target/",
    "openings": "shogi/openings/",
}
"""Each tool's page, from its language's root."""

_RESULTS = {WIN: "win", DRAW: "draw", LOSS: "loss"}
_RESERVED = {ord(character): f"%{ord(character):02X}" for character in '%&=+# "<>\n'}


def fragment(fields: Fields) -> str:
    # urllib would add a tenth to the first download, and a fragment needs only these escaped.
    return "#" + "&".join(
        f"{name}={text.translate(_RESERVED)}" for name, text in [("v", LINK_VERSION), *fields]
    )


def between(source: str, target: str, fields: Fields) -> str:
    return ("../" * PAGES[source].count("/") + PAGES[target] or "./") + fragment(fields)


def pairing_fields(pairing: Pairing) -> Fields:
    """A game as the calculator's own controls would give it."""
    opponent = f"{pairing.opponent:g}" if pairing.opponent or pairing.status is Status.PLAYED else ""
    status = [] if pairing.status is Status.PLAYED else [("status", pairing.status.value)]
    return [("opponent", opponent), ("result", _RESULTS[pairing.score]), *status]
