"""What a handicap is worth in points. Both scales come from secondary sources."""

from enum import StrEnum


class Scale(StrEnum):
    AMAREN = "amaren"
    MSO = "mso"


HANDICAPS = ("lance", "bishop", "rook", "rook-lance", "two-piece", "four-piece", "five-piece", "six-piece")
POINTS = {
    Scale.AMAREN: dict(zip(HANDICAPS, (100, 250, 350, 450, 600), strict=False)),  # アマ連, 2002
    Scale.MSO: dict(zip(HANDICAPS, (100, 200, 250, 350, 450, 550, 750, 1000), strict=True)),  # MSO, 2000
}
